// Why Claude Code does not follow an import.
import type { Reason } from '@bindery/schema';
import { extname } from 'node:path';
import type { Host } from '../../host';
import { reason } from '../../native/collector';
import type { Import } from './markdown';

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

export interface Refusal {
  readonly why: Reason;
  /** Without one, the author hardly meant an import, and gets no warning. */
  readonly fix?: string;
}

const refusal = (code: string, message: string, fix?: string): Refusal => ({ why: reason(code, message), fix });

const typeOf = (path: string) => extname(path).slice(1).toLowerCase();

export const NOT_AN_IMPORT = refusal(
  'not-an-import',
  'this spelling is no import',
  'Write it as @./FILE, with a space on each side and no quotes.',
);

export function whyMissing(
  host: Host,
  path: string,
  { target, rest }: Import,
  pathOf: (target: string) => string,
): Refusal {
  const bare = target.replace(/(?<![.,:;!?)\]}])[.,:;!?)\]}]+$/, '');
  if (bare !== target && host.stat(pathOf(bare))?.kind === 'file')
    return refusal(
      'missing',
      'the punctuation after it counts as part of its name',
      'Put a space before the punctuation.',
    );
  const spaced = / .*?\.\w+\b/.exec(rest)?.[0];
  if (spaced && host.stat(pathOf(target + spaced)))
    return refusal('missing', 'its path ends at the first space', 'Put a backslash before each space.');
  // @alice and @types/node are hardly meant as files.
  const meantAsFile = TEXT_TYPES.has(typeOf(path)) || /^[.~/]|\.md\W/.test(target);
  return refusal(
    'missing',
    'there is no such file',
    meantAsFile ? 'Correct the path, or remove the import.' : undefined,
  );
}

/** Undefined if this file, which exists, is imported. */
export function whyNotImported(host: Host, path: string, hops: number, reachable: boolean): Refusal | undefined {
  const type = typeOf(path);
  if (host.stat(path)?.kind === 'directory') return refusal('folder', 'it is a folder', 'Import each file in it.');
  if (type && !TEXT_TYPES.has(type))
    return refusal('file-type', `.${type} files are not imported`, 'Rename it to .md or .txt.');
  if (hops > MAX_HOPS)
    return refusal('too-deep', `it is more than ${MAX_HOPS} imports away`, 'Import it from a file nearer the top.');
  if (reachable) return undefined;
  return refusal(
    'external',
    'it is outside the working folder, and external imports are not approved',
    'Start claude here once and approve external imports, or make the importing file a link to it.',
  );
}
