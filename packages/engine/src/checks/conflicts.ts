import { type Diagnostic, diagnostic, type Item, splitKey } from '@bindery/schema';
import type { Catalog } from '../catalog/catalog';
import type { Host } from '../host';
import type { RawNativeFile } from '../native/collector';
import { duplicates } from './duplicates';
import { mentionsIn, namesWord, wordFinder } from './mentions';
import { type Line, linesOf, waiveHint } from './sent-lines';
import { runnersIn } from './test-runners';

// Plain rules over the lines that a harness really sends. Each prefers silence to a false alarm,
// and no message quotes the file, since diagnostics are shown without the token.

const HEDGE =
  /\b(not|never|no longer|don't|doesn't|isn't|instead|unlike|except|formerly|previously|used to|was|old|legacy|if|unless|like|from)\b|不|别|勿|以前|曾|原来/i;
const NARROWER_TESTS =
  /\b(e2e|end-to-end|integration|single|one|specific|front-?end|back-?end|ui|browser|load|smoke|only|ci|cd|also|in \S+\/)/i;

function resourceConflicts(catalog: Catalog, items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const included = new Set(items.flatMap(({ key, inclusion }) => (inclusion === 'omitted' ? [] : key)));
  const roles = items
    .filter(({ kind, key }) => kind === 'binding' && included.has(key))
    .map(({ key, provenance }) => ({
      key,
      role: splitKey(key).id,
      bound: provenance.findLast(({ action }) => action === 'bound')?.value ?? '',
    }));
  const byName = new Map(roles.map((one) => [one.role, one]));
  const rolesIn = wordFinder([...byName.keys()]);
  const reported = new Set<string>();
  return lines.flatMap((line) =>
    line.text.split(/(?<=[.;!?])\s+|[。；]/).flatMap((sentence) => {
      const named = mentionsIn(catalog, sentence);
      const present = named.length === 1 && !HEDGE.test(sentence) ? rolesIn(sentence) : [];
      // With one role and one resource in a sentence, there is no doubt which goes with which.
      const [role, other] = present.length === 1 ? [byName.get(present[0] ?? ''), named[0]] : [];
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

/** One pattern with `.*` between the two would read the rest of the line again for each match of `first`. */
function hasInOrder(text: string, first: RegExp, second: RegExp): boolean {
  const match = first.exec(text);
  return match !== null && second.test(text.slice(match.index + match[0].length));
}

const prescribesTests = (text: string) =>
  hasInOrder(text, /\b(run|execute|use)\b/i, /\btests?\b/i) ||
  hasInOrder(text, /\btests?\b/i, /:|\b(with|using|via|run)\b/i) ||
  /^[-*$\s`]*(\w+ )+test\b|测试/i.test(text);

function testConflicts(items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const fact = items.find(({ key }) => key === 'fact:test')?.text?.replace(/^- test: /, '');
  if (!fact) return [];
  const known = new Set(runnersIn(fact));
  const agrees = ({ text }: Line) => text.includes(fact) || runnersIn(text).some((runner) => known.has(runner));
  if (lines.some(agrees)) return [];
  const line = lines.find(
    ({ text }) => runnersIn(text).length && prescribesTests(text) && !HEDGE.test(text) && !NARROWER_TESTS.test(text),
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

export function findConflicts(
  catalog: Catalog,
  host: Host,
  items: readonly Item[],
  native: readonly RawNativeFile[],
): Diagnostic[] {
  const lines = linesOf(
    host,
    native.filter(({ kind, sent }) => sent && kind !== 'skill' && kind !== 'subagent'),
  );
  return [...resourceConflicts(catalog, items, lines), ...testConflicts(items, lines), ...duplicates(items, lines)];
}
