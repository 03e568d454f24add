// A note's key is only its place in one View, so the same key on two sides need not be the same note.
import type { Item } from '@bindery/schema';
import type { RecordedView } from './inputs';

const notesOf = ({ items }: RecordedView) => items.filter(({ kind }) => kind === 'note');
const hasSameText = (a: Item, b: Item) => a.provenance[0]?.value === b.provenance[0]?.value;
const hasSameSource = (a: Item, b: Item) => a.provenance[0]?.source === b.provenance[0]?.source;

const BEST_MATCH_FIRST = [(a: Item, b: Item) => hasSameText(a, b) && hasSameSource(a, b), hasSameText, hasSameSource];

function newKeysOf(notes: readonly Item[], others: readonly Item[]): Map<string, string> {
  const keys = new Map<string, string>();
  const unmatched = new Set(others);
  for (const matches of BEST_MATCH_FIRST)
    for (const note of notes.filter(({ key }) => !keys.has(key))) {
      const match = [...unmatched].find((other) => matches(note, other));
      if (!match) continue;
      keys.set(note.key, match.key);
      unmatched.delete(match);
    }
  let last = Math.max(notes.length, others.length);
  for (const { key } of notes)
    if (!keys.has(key) && others.some((other) => other.key === key)) keys.set(key, `note:${++last}`);
  return keys;
}

/** Gives each note of `view` the key of its counterpart in `other`, or else one that `other` does not use. */
export function withNotesAligned(view: RecordedView, other: RecordedView): RecordedView {
  const keys = newKeysOf(notesOf(view), notesOf(other));
  if (!keys.size) return view;
  return {
    ...view,
    items: view.items.map((item) => ({ ...item, key: keys.get(item.key) ?? item.key })),
    inputs: view.inputs && {
      ...view.inputs,
      items: Object.fromEntries(Object.entries(view.inputs.items).map(([key, one]) => [keys.get(key) ?? key, one])),
    },
  };
}
