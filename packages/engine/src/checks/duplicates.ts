import { type Diagnostic, diagnostic, type Item } from '@bindery/schema';
import { oneLine } from '../files/text';
import { type Line, waiveHint } from './sent-lines';

const SHORTEST_DUPLICATE = 24;
const LINES_COMPARED = 200;

export const comparable = (line: string) => oneLine(line.replace(/^\s*([-*+]|\d+\.)\s+/, '')).toLowerCase();

// One Han character says as much as three letters.
export const isSubstantial = (line: string) =>
  !/^(#|```|\||@)/.test(line) && line.length + 2 * (line.match(/[\u3400-\u9fff]/g)?.length ?? 0) >= SHORTEST_DUPLICATE;

/** Reported when most of an item or file is already in an earlier file. One shared line in a long text is no duplicate. */
export function duplicates(items: readonly Item[], lines: readonly Line[]): Diagnostic[] {
  const first = new Map<string, Line>();
  const byFile = new Map<string, Line[]>();
  for (const line of lines) {
    const text = comparable(line.text);
    if (!first.has(text)) first.set(text, line);
    const compared = byFile.get(line.location.path) ?? [];
    if (compared.length < LINES_COMPARED) compared.push(line);
    byFile.set(line.location.path, compared);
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
    ...[...byFile].flatMap(([path, compared]) =>
      twice(
        compared[0]?.place.replace(/:\d+$/, '') ?? path,
        repeated(
          compared.map(({ text }) => text),
          path,
        ),
      ),
    ),
  ];
}
