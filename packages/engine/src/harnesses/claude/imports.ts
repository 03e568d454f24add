import { diagnostic, type Reason } from '@bindery/schema';
import { dirname, extname, join, resolve } from 'node:path';
import { matchesGlob } from '../../files/glob';
import { isInside, startsAtHome } from '../../files/paths';
import { type Findings, type Found, reason } from '../../native/found';
import { redact } from '../../secrets/redact';
import { type Import, parseInstructions } from './markdown';

const MAX_HOPS = 4;

/** The endings that Claude Code imports. A name without one is imported too. */
const TEXT_TYPES = new Set(
  `md txt text json yaml yml toml xml csv html htm css scss sass less js ts tsx jsx mjs cjs mts cts py pyi pyw rb erb rake
   go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift sh bash zsh fish ps1 bat cmd env ini cfg conf config properties
   sql graphql gql proto vue svelte astro ejs hbs pug jade php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm
   ml mli f f90 f95 for cmake make makefile gradle sbt rst adoc asciidoc org tex latex lock log diff patch`.split(
    /\s+/,
  ),
);

export interface Origin {
  readonly scope: 'managed' | 'user' | 'project' | 'local';
  /** In a rules folder, `paths` defers a file. */
  readonly isRule?: boolean;
}

/** Follows instruction files and their imports, each once. */
export class InstructionLoader {
  private readonly seen = new Set<string>();
  private readonly nearMisses: { path: string; importedBy: NonNullable<Found['importedBy']> }[] = [];

  constructor(
    private readonly findings: Findings,
    private readonly rules: {
      readonly cwd: string;
      readonly excludes: readonly string[];
      readonly externalApproved: boolean;
    },
  ) {}

  mayReach(path: string, { scope }: Origin): boolean {
    const { cwd, externalApproved } = this.rules;
    return (
      scope === 'user' ||
      externalApproved ||
      [path, this.findings.host.realpath(path) ?? path].every((one) => isInside(one, cwd))
    );
  }

  isExcluded(path: string, { scope }: Origin): boolean {
    return scope !== 'managed' && this.rules.excludes.some((glob) => matchesGlob(path, glob));
  }

  /** A file that was only deferred as a rule can still be loaded in its own right. */
  forgetDeferred(): void {
    for (const { path, status } of this.findings.files)
      if (status === 'lazy') this.seen.delete(this.findings.host.realpath(path) ?? path);
  }

  has(path: string): boolean {
    return this.seen.has(this.findings.host.realpath(path) ?? path);
  }

  load(path: string, origin: Origin, hops = 0, importedBy?: Found['importedBy']): void {
    const { findings } = this;
    const real = findings.host.realpath(path) ?? path;
    if (this.seen.has(real)) return;
    if (this.isExcluded(path, origin)) {
      findings.skip(path, 'ignored', reason('excluded', 'matches claudeMdExcludes'));
      return;
    }
    const source = findings.text(path);
    if (source === undefined) return;
    const { text, globs, imports, lookalikes } = parseInstructions(source);
    this.seen.add(real);
    if (!text) {
      findings.add({
        path,
        importedBy,
        status: 'ignored',
        reason: reason('empty', 'empty, apart from comments and front matter'),
      });
      return;
    }
    const why = importedBy
      ? reason('imported', `imported by ${findings.show(importedBy.path)}:${importedBy.line}`)
      : reason(origin.scope, `${origin.scope} ${origin.isRule ? 'rule' : 'instructions'}`);
    if (origin.isRule && globs.length)
      findings.add({
        path,
        importedBy,
        source,
        status: 'lazy',
        reason: reason('paths', 'loads once a file in its paths is read'),
      });
    else findings.add({ path, importedBy, source, sent: text, status: 'loaded', reason: why });

    const pathOf = (target: string) =>
      startsAtHome(target) ? join(findings.host.home, target.slice(1)) : resolve(dirname(real), target);
    for (const written of imports) this.follow(written, pathOf, origin, hops + 1, { path, line: written.line });
    for (const { target, line } of lookalikes)
      this.nearMisses.push({ path: pathOf(target), importedBy: { path, line } });
  }

  /** Reports the files that a near-import names, unless they are accounted for otherwise. */
  finish(): void {
    const { host, files } = this.findings;
    for (const { path, importedBy } of this.nearMisses)
      if (
        host.stat(path)?.kind === 'file' &&
        !this.has(path) &&
        !files.some((file) => file.path === path && file.importedBy)
      )
        this.refuse(
          path,
          importedBy,
          reason('not-an-import', 'this spelling is no import'),
          'Write it as @./FILE, with a space on each side and no quotes.',
        );
  }

  private follow(
    { target, rest }: Import,
    pathOf: (target: string) => string,
    origin: Origin,
    hops: number,
    importedBy: NonNullable<Found['importedBy']>,
  ): void {
    const { host, files } = this.findings;
    const path = pathOf(target.replace(/(?<=\.md)[.,:;!?)\]}]+$/i, ''));
    const type = extname(path).slice(1).toLowerCase();
    const stat = host.stat(path);
    if (this.has(path) || files.some((file) => file.path === path && file.importedBy?.path === importedBy.path)) return;
    if (!stat) {
      const spaced = / .*?\.\w+\b/.exec(rest)?.[0];
      const bare = target.replace(/[.,:;!?)\]}]+$/, '');
      if (bare !== target && host.stat(pathOf(bare))?.kind === 'file')
        this.refuse(
          path,
          importedBy,
          reason('missing', 'the punctuation after it counts as part of its name'),
          'Put a space before the punctuation.',
          'missing',
        );
      else if (spaced && host.stat(pathOf(target + spaced)))
        this.refuse(
          path,
          importedBy,
          reason('missing', 'its path ends at the first space'),
          'Put a backslash before each space.',
          'missing',
        );
      // @alice and @types/node are hardly meant as files.
      else
        this.refuse(
          path,
          importedBy,
          reason('missing', 'there is no such file'),
          TEXT_TYPES.has(type) || /^[.~/]/.test(target) || /\.md\W/.test(target)
            ? 'Correct the path, or remove the import.'
            : undefined,
          'missing',
        );
    } else if (stat.kind === 'directory')
      this.refuse(path, importedBy, reason('folder', 'it is a folder'), 'Import each file in it.');
    else if (type && !TEXT_TYPES.has(type))
      this.refuse(
        path,
        importedBy,
        reason('file-type', `.${type} files are not imported`),
        'Rename it to .md or .txt.',
      );
    else if (hops > MAX_HOPS)
      this.refuse(
        path,
        importedBy,
        reason('too-deep', `it is more than ${MAX_HOPS} imports away`),
        'Import it from a file nearer the top.',
      );
    else if (!this.mayReach(path, origin))
      this.refuse(
        path,
        importedBy,
        reason('external', 'it is outside the working folder, and external imports are not approved'),
        'Start claude here once and approve external imports, or make the importing file a link to it.',
      );
    else this.load(path, origin, hops, importedBy);
  }

  private refuse(
    path: string,
    importedBy: NonNullable<Found['importedBy']>,
    why: Reason,
    fix: string | undefined,
    status: Found['status'] = 'ignored',
  ): void {
    const { findings } = this;
    findings.add({ path, importedBy, status, reason: why });
    const shown = redact(findings.show(path), findings.host.findSecrets(findings.show(path)));
    const message = `${findings.show(importedBy.path)}:${importedBy.line} imports ${shown}, which Claude Code does not load: ${why.message}.`;
    if (fix) findings.diagnostics.push(diagnostic('import-not-loaded', { message, fix, location: importedBy }));
  }
}
