// Launches in lent folders get Views that differ only in the folder's name, and in the digests that cover it.
// They share one stored View with blanks, and each launch keeps the few values that fill those in.
import { hashOf, type RecordedView } from '@bindery/engine';
import { basename } from 'node:path';

const ID_PREFIX = 'shared-';
const BLANK_START = '<bindery-blank ';
const BLANK = /<bindery-blank (\d+)>/g;

export interface ViewToStore {
  readonly id: string;
  readonly body: RecordedView;
  readonly values?: string[];
}

export const viewHasWorkspacePlaceholders = (storedId: string): boolean => storedId.startsWith(ID_PREFIX);

export function viewToStore(view: RecordedView, lentFolder?: string): ViewToStore {
  // The engine writes a View's keys in one order, and sorting them would delay the launch by 10 ms.
  const whole = JSON.stringify(view);
  const name = `/${basename(lentFolder ?? '')}`;
  if (!/^\/[\w-]+$/.test(name) || whole.includes(BLANK_START)) return { id: hashOf(whole), body: view };

  const values = [name];
  const blankFor = (value: string) => `${BLANK_START}${values.push(value) - 1}>`;
  const items = view.items.map((item) =>
    item.digest && JSON.stringify(item).includes(name) ? { ...item, digest: blankFor(item.digest) } : item,
  );
  const json = JSON.stringify({ ...view, items, digest: blankFor(view.digest) }).replaceAll(name, `${BLANK_START}0>`);
  return { id: ID_PREFIX + hashOf(json), body: JSON.parse(json) as RecordedView, values };
}

export const fillWorkspacePlaceholders = (stored: RecordedView, values: readonly string[]): RecordedView =>
  JSON.parse(JSON.stringify(stored).replace(BLANK, (blank, at: string) => values[Number(at)] ?? blank)) as RecordedView;
