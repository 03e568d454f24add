import type { Item, ValueChange } from '@bindery/schema';
import { isIncluded, type Side, type Sides } from './sides';
import { compareFields, compareUnseen, compareValue } from './values';

const NOT_RECORDED = '[not recorded]';

const inputsOf = ({ view }: Side, key: string) => view.inputs?.items[key];

/** Empty unless both sides recorded the entry. */
export function compareEntries({ a, b }: Sides, key: string): ValueChange[] {
  const [before, after] = [inputsOf(a, key)?.fields, inputsOf(b, key)?.fields];
  return before && after ? compareFields(before, after) : [];
}

function compareContent(sides: Sides, key: string): ValueChange[] {
  const both = [sides.a, sides.b];
  const knowsAttachments = both.every(({ view }) => view.inputs);
  const [a, b] = both.map((side) => {
    const item = side.items.get(key);
    const attachment = knowsAttachments ? inputsOf(side, key)?.attachment : undefined;
    return {
      text: [item?.text, attachment].filter(Boolean).join('\n') || undefined,
      fromFile: Boolean(item?.fromFile ?? (attachment && item?.path)),
    };
  });
  return compareValue('content', a?.text, b?.text, Boolean(a?.fromFile) || b?.fromFile);
}

const lostFields = ({ fields = {} }: Item) => Object.keys(fields).filter((name) => fields[name] === 'lost');

function compareIncluded(sides: Sides, before: Item, after: Item, fields: readonly ValueChange[]): ValueChange[] {
  const { key } = before;
  const [a, b] = [inputsOf(sides.a, key), inputsOf(sides.b, key)];
  const content = compareContent(sides, key);
  const inclusion = compareValue('inclusion', before.inclusion, after.inclusion);
  // Text that is made of the entry's fields would only repeat them.
  const repeatsFields = fields.length > 0 && !inclusion.length && !content[0]?.fromFile;
  const isAllSeen = content.length > 0 || (after.inclusion === 'always' && after.text !== undefined);
  const values = [
    ...fields,
    ...inclusion,
    ...(repeatsFields ? [] : content),
    ...(isAllSeen || before.path !== after.path ? [] : compareUnseen(a, b, sides.moved)),
    ...compareValue('lost fields', lostFields(before), lostFields(after)),
  ];
  // Of an earlier release's launch only the digest tells, and that covers the paths in a text too.
  const digestsTell = !(a && b) && !(sides.moved && before.text);
  return !values.length && digestsTell && before.digest !== after.digest
    ? compareValue('definition', a ? a.fields : NOT_RECORDED, b ? b.fields : '[not recorded, and different]')
    : values;
}

/** The old and new values of an item that at least one side includes. Empty if it is the same on both. */
export function compareItem(sides: Sides, key: string): ValueChange[] {
  const [before, after] = [sides.a.items.get(key), sides.b.items.get(key)];
  const edits = compareEntries(sides, key);
  if (isIncluded(before) && isIncluded(after)) return compareIncluded(sides, before, after, edits);
  // The entry that a feature made for the side without the item was never used.
  const fields = before?.offered ? [] : edits;
  const content = compareContent(sides, key);
  if (content.length) return [...fields, ...content];
  // A server or a variable has no text, so its entry stands for it.
  const [a, b] = [sides.a, sides.b].map(({ view, items }) =>
    isIncluded(items.get(key)) && !view.inputs ? NOT_RECORDED : undefined,
  );
  if (a ?? b) return compareValue('definition', a, b);
  const entryOf = (side: Side) => (isIncluded(side.items.get(key)) ? inputsOf(side, key)?.fields : undefined);
  const entry = compareFields(entryOf(sides.a), entryOf(sides.b));
  return [...fields, ...entry.filter(({ field }) => !fields.some((one) => one.field === field))];
}
