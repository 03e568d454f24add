import { type Diagnostic, diagnostic } from '@bindery/schema';
import { dirname, join, resolve } from 'node:path';
import { existenceTester } from '../../files/existence';
import { matchesGlob } from '../../files/glob';
import { followLinks, isInside, startsAtHome } from '../../files/paths';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { redact } from '../../secrets/redact';
import { NOT_AN_IMPORT, type Refusal, whyMissing, whyNotImported } from './import-refusals';
import { type Import, parseInstructions } from './markdown';

export interface Origin {
  readonly scope: 'managed' | 'user' | 'project' | 'local';
  /** In a rules folder, `paths` defers a file. */
  readonly isRule?: boolean;
}

/** Follows instruction files and their imports, each once. */
export class InstructionLoader {
  private readonly seen = new Set<string>();
  /** What an earlier pass has settled. Only its imports are followed again. */
  private settled = new Set<string>();
  /** Each refused path, with the files that import it. */
  private readonly refused = new Map<string, Set<string>>();
  private readonly warnings: { path: string; warning: Diagnostic }[] = [];
  private readonly nearMisses: { path: string; importedBy: NonNullable<RawNativeFile['importedBy']> }[] = [];
  /** A text may have thousands of @names that are no files. */
  private readonly exists: (path: string) => boolean;

  constructor(
    private readonly findings: NativeFileCollector,
    private readonly rules: {
      readonly cwd: string;
      readonly excludes: readonly string[];
      readonly externalApproved: boolean;
    },
  ) {
    this.exists = existenceTester(findings.host);
  }

  mayReach(path: string, { scope }: Origin): boolean {
    const { cwd, externalApproved } = this.rules;
    return (
      scope === 'user' ||
      externalApproved ||
      [path, followLinks(this.findings.host, path)].every((one) => isInside(one, cwd))
    );
  }

  isExcluded(path: string, { scope }: Origin): boolean {
    return scope !== 'managed' && this.rules.excludes.some((glob) => matchesGlob(path, glob));
  }

  /**
   * Claude Code reads AGENTS.md files afresh, and then drops what it already has. So their imports count their hops anew,
   * and a file that was only deferred as a rule can still be loaded in its own right.
   */
  startSecondPass(): void {
    for (const { path, status } of this.findings.files)
      if (status === 'lazy') this.seen.delete(followLinks(this.findings.host, path));
    this.settled = new Set(this.seen);
    this.seen.clear();
  }

  has(path: string): boolean {
    const real = followLinks(this.findings.host, path);
    return this.seen.has(real) || this.settled.has(real);
  }

  load(path: string, origin: Origin, hops = 0, importedBy?: RawNativeFile['importedBy']): void {
    const { findings } = this;
    const real = followLinks(findings.host, path);
    if (this.seen.has(real)) return;
    if (this.isExcluded(path, origin)) {
      if (!findings.files.some((file) => file.path === path))
        findings.skip(path, 'ignored', reason('excluded', 'matches claudeMdExcludes'));
      return;
    }
    const source = findings.text(path);
    if (source === undefined) return;
    const { text, globs, imports, lookalikes } = parseInstructions(source);
    this.seen.add(real);
    const add: NativeFileCollector['add'] = (found) => {
      if (!this.settled.has(real)) findings.add(found);
    };
    if (!text) {
      add({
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
      add({
        path,
        importedBy,
        source,
        status: 'lazy',
        reason: reason('paths', 'loads once a file in its paths is read'),
      });
    else add({ path, importedBy, source, sent: text, status: 'loaded', reason: why });

    const pathOf = (target: string) =>
      startsAtHome(target) ? join(findings.host.home, target.slice(1)) : resolve(dirname(real), target);
    for (const written of imports) this.follow(written, pathOf, origin, hops + 1, { path, line: written.line });
    for (const { target, line } of lookalikes)
      this.nearMisses.push({ path: pathOf(target), importedBy: { path, line } });
  }

  /** Reports the files that a near-import names, unless they are accounted for otherwise. */
  finish(): void {
    const { host, files, diagnostics } = this.findings;
    const imported = new Set(files.filter(({ importedBy }) => importedBy).map(({ path }) => path));
    for (const { path, importedBy } of this.nearMisses)
      if (host.stat(path)?.kind === 'file' && !this.has(path) && !imported.has(path) && !this.refused.has(path))
        this.refuse(path, importedBy, NOT_AN_IMPORT);
    // An import that was refused does no harm if the file arrives another way.
    const sent = new Set(
      this.refused.size || imported.size
        ? files.filter((file) => file.sent).map(({ path }) => followLinks(host, path))
        : [],
    );
    const isSent = (path: string) => sent.has(followLinks(host, path));
    for (const [index, { path, importedBy, status }] of [...files.entries()].reverse())
      if (importedBy && status === 'ignored' && isSent(path)) files.splice(index, 1);
    for (const { path, warning } of this.warnings) if (!isSent(path)) diagnostics.push(warning);
  }

  private follow(
    written: Import,
    pathOf: (target: string) => string,
    origin: Origin,
    hops: number,
    importedBy: NonNullable<RawNativeFile['importedBy']>,
  ): void {
    const { host } = this.findings;
    const path = pathOf(written.target.replace(/(?<=\.md)[.,:;!?)\]}]+$/i, ''));
    const exists = this.exists(path);
    if (exists && this.seen.has(followLinks(host, path))) return;
    const refusal = exists
      ? whyNotImported(host, path, hops, this.mayReach(path, origin))
      : whyMissing(host, path, written, pathOf);
    if (!refusal) this.load(path, origin, hops, importedBy);
    else if (!(exists && this.has(path)) && !this.refused.get(path)?.has(importedBy.path))
      this.refuse(path, importedBy, refusal);
  }

  private refuse(path: string, importedBy: NonNullable<RawNativeFile['importedBy']>, { why, fix }: Refusal): void {
    const { findings } = this;
    this.refused.set(path, (this.refused.get(path) ?? new Set<string>()).add(importedBy.path));
    findings.add({ path, importedBy, status: why.code === 'missing' ? 'missing' : 'ignored', reason: why });
    if (!fix) return;
    const shown = redact(findings.show(path), findings.host.findSecrets(findings.show(path)));
    const message = `${findings.show(importedBy.path)}:${importedBy.line} imports ${shown}, which Claude Code does not load: ${why.message}.`;
    this.warnings.push({ path, warning: diagnostic('import-not-loaded', { message, fix, location: importedBy }) });
  }
}
