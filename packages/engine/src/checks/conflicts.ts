import { diagnostic, type Diagnostic, type Item, splitKey } from '@bindery/schema';
import type { Catalog } from '../catalog/catalog';
import { withTilde } from '../files/paths';
import { oneLine } from '../files/text';
import type { Host } from '../host';
import type { Found } from '../native/found';
import { mentionsIn, namesWord } from './mentions';

// Plain rules over the lines that a harness really sends. Each prefers silence to a false alarm,
// and no message quotes the file, since diagnostics are shown without the token.

interface Line {
  readonly text: string;
  readonly place: string;
  readonly location: { path: string; line: number };
}

const HEDGE =
  /\b(not|never|no longer|don't|doesn't|isn't|instead|unlike|except|formerly|previously|used to|was|old|legacy|if|unless|like|from)\b|不|别|勿|以前|曾|原来/i;
const TEST_RUNNER =
  /\b(?:(npm|pnpm|yarn|bun|deno|make|just|mise|cargo|go|mvn|gradle|dotnet|mix|swift|rake)(?: run)? test(?![\w:-])|(pytest|vitest|jest|mocha|rspec|tox|nox|phpunit|unittest|ctest)(?![\w.-]\w))/g;
const NARROWER_TESTS =
  /\b(e2e|end-to-end|integration|single|one|specific|front-?end|back-?end|ui|browser|load|smoke|only|ci|cd|also|in \S+\/)/i;
const SHORTEST_DUPLICATE = 24;

function linesOf(host: Host, files: readonly Found[]): Line[] {
  return files.flatMap(({ path, sent = '', source = sent }) => {
    const wanted = new Set(sent.split('\n').map((line) => line.replace(/^> /, '').trim()));
    const shown = withTilde(path, host.home);
    return source.split('\n').flatMap((raw, index) => {
      const text = raw.trim();
      return text && wanted.has(text.replace(/^> /, ''))
        ? { text, place: `${shown}:${index + 1}`, location: { path, line: index + 1 } }
        : [];
    });
  });
}

const waiveHint = (code: string, { place }: Line) => `or add waive: [{code: ${code}, at: "${place}"}] to the project.`;

function resourceConflicts(catalog: Catalog, items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const included = new Set(items.flatMap(({ key, inclusion }) => (inclusion === 'omitted' ? [] : key)));
  const roles = items
    .filter(({ kind, key }) => kind === 'binding' && included.has(key))
    .map(({ key, provenance }) => ({
      key,
      role: splitKey(key).id,
      bound: provenance.findLast(({ action }) => action === 'bound')?.value ?? '',
    }));
  const reported = new Set<string>();
  return lines.flatMap((line) =>
    line.text.split(/(?<=[.;!?])\s+|[。；]/).flatMap((sentence) => {
      const named = mentionsIn(catalog, sentence);
      const present =
        named.length && !HEDGE.test(sentence) ? roles.filter(({ role }) => namesWord(sentence, role)) : [];
      // With one role and one resource in a sentence, there is no doubt which goes with which.
      const [role, other] = present.length === 1 && named.length === 1 ? [present[0], named[0]] : [];
      const { location, place } = line;
      if (role && other && other !== role.bound && !namesWord(sentence, role.bound)) {
        reported.add(other);
        const message = `${place} names ${role.role} together with ${other}, but ${role.role} is bound to ${role.bound}.`;
        return diagnostic('binding-contradicted', {
          item: role.key,
          message,
          fix: `Correct the line or the binding, ${waiveHint('binding-contradicted', line)}`,
          location,
        });
      }
      return named
        .filter((id) => !included.has(`resource:${id}`) && !reported.has(id) && reported.add(id))
        .map((id) =>
          diagnostic('omitted-mentioned', {
            item: `resource:${id}`,
            message: `${id} is omitted, yet ${place} tells the model of it.`,
            fix: 'Remove it from that file if the model should not hear of it.',
            location,
          }),
        );
    }),
  );
}

export const runnersIn = (text: string) => [...text.matchAll(TEST_RUNNER)].map(([, tool, runner]) => tool ?? runner);

function testConflicts(items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const fact = items.find(({ key }) => key === 'fact:test')?.text?.replace(/^- test: /, '');
  if (!fact) return [];
  const agrees = ({ text }: Line) =>
    text.includes(fact) || runnersIn(text).some((runner) => runnersIn(fact).includes(runner));
  if (lines.some(agrees)) return [];
  const prescribes =
    /\b(run|execute|use)\b.*\btests?\b|\btests?\b.*(:|\b(with|using|via|run)\b)|^[-*$\s`]*(\w+ )+test\b|测试/i;
  const line = lines.find(
    ({ text }) => runnersIn(text).length && prescribes.test(text) && !HEDGE.test(text) && !NARROWER_TESTS.test(text),
  );
  if (!line) return [];
  const message = `${line.place} gives another test command than the project's "test" fact.`;
  return [
    diagnostic('fact-contradicted', {
      item: 'fact:test',
      message,
      fix: `Correct the line or the fact, ${waiveHint('fact-contradicted', line)}`,
      location: line.location,
    }),
  ];
}

const comparable = (line: string) => oneLine(line.replace(/^\s*([-*+]|\d+\.)\s+/, '')).toLowerCase();
// One Han character says as much as three letters.
const isSubstantial = (line: string) =>
  !/^(#|```|\||@)/.test(line) && line.length + 2 * (line.match(/[\u3400-\u9fff]/g)?.length ?? 0) >= SHORTEST_DUPLICATE;

/** Reported when most of an item or file is already in an earlier file. One shared line in a long text is no duplicate. */
function duplicates(items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const first = new Map<string, Line>();
  const byFile = new Map<string, string[]>();
  for (const line of lines) {
    const text = comparable(line.text);
    if (!first.has(text)) first.set(text, line);
    byFile.set(line.location.path, [...(byFile.get(line.location.path) ?? []), line.text].slice(0, 200));
  }
  const repeated = (texts: readonly string[], ownPath?: string) => {
    const own = texts.map(comparable).filter(isSubstantial);
    const seen = own.flatMap((text) => first.get(text) ?? []).filter(({ location }) => location.path !== ownPath);
    return seen.length * 2 >= own.length ? seen[0] : undefined;
  };
  const twice = (what: string, earlier: Line | undefined, item?: string) =>
    earlier
      ? diagnostic('text-duplicated', {
          item,
          message: `${what} repeats ${earlier.place}, so the model gets that text twice.`,
          fix: `Keep it in one place, ${waiveHint('text-duplicated', earlier)}`,
          location: earlier.location,
        })
      : [];
  return [
    ...items
      .filter(({ kind, inclusion }) => inclusion === 'always' && ['instruction', 'knowledge', 'note'].includes(kind))
      .flatMap(({ key, text = '' }) => twice(key, repeated(text.split('\n')), key)),
    ...[...byFile].flatMap(([path, texts]) =>
      twice(
        lines.find(({ location }) => location.path === path)?.place.replace(/:\d+$/, '') ?? path,
        repeated(texts, path),
      ),
    ),
  ];
}

export function findConflicts(
  catalog: Catalog,
  host: Host,
  items: readonly Item[],
  native: readonly Found[],
): Diagnostic[] {
  const lines = linesOf(
    host,
    native.filter(({ kind, sent }) => sent && kind !== 'skill'),
  );
  return [...resourceConflicts(catalog, items, lines), ...testConflicts(items, lines), ...duplicates(items, lines)];
}
