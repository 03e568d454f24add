import type { RecordedView } from '@bindery/engine';
import {
  type Change,
  type Diff,
  FEATURE_VIEW_FIELDS,
  type Item,
  type Launch,
  type NativeFile,
  type StoredOverlay,
  type ValueChange,
  type View,
} from '@bindery/schema';
import { UserError } from '../../system/user-error';
import { privatePhrasesOfFields, privatePhrasesOfItems, withoutPhrases } from './private-phrases';

// What a reader without the token may see: the catalog and what Bindery decided, but no file's text, note, prompt or output.

export const HOW_TO_GET_TOKEN =
  'Send "Authorization: Bearer $(cat $BINDERY_HOME/token)". BINDERY_HOME is ~/.local/share/bindery unless set.';

export const apiTokenRequiredError = (what: string): UserError =>
  new UserError('unauthenticated', {
    code: 'token-required',
    message: `${what} needs the token.`,
    fix: HOW_TO_GET_TOKEN,
  });

export interface PrivateTextAccess {
  /** The reader has the token, as the CLI always does. */
  readonly trusted: boolean;
  /** The reader asked for the text of native files. */
  readonly content?: boolean;
}

const WITHHELD = "Text from files, notes and the Plan's contents need the token.";

function itemWithoutPrivateText(item: Item): Item {
  if (item.kind === 'note')
    return { ...item, text: undefined, provenance: item.provenance.map((step) => ({ ...step, value: undefined })) };
  // A skill's name may come from its file.
  return item.fromFile ? { ...item, text: undefined, nativeName: undefined } : item;
}

const NAMED_BY_FILE = ['skill', 'subagent', 'style'];

const publicName = ({ kind, name }: Pick<NativeFile, 'kind' | 'name'>) =>
  NAMED_BY_FILE.includes(kind) ? undefined : name;

function nativeForReader({ trusted, content }: PrivateTextAccess, file: NativeFile): NativeFile {
  if (content) return file;
  return { ...file, content: undefined, ...(!trusted && { summary: undefined, name: publicName(file) }) };
}

function throwIfContentRefused({ trusted, content }: PrivateTextAccess): void {
  if (content && !trusted) throw apiTokenRequiredError('content=true');
}

/** A launch's inputs are for diffs alone. */
export function withholdPrivateViewText(reader: PrivateTextAccess, { inputs: _inputs, ...view }: RecordedView): View {
  throwIfContentRefused(reader);
  const native = view.native.map((file) => nativeForReader(reader, file));
  if (reader.trusted) return { ...view, native };
  const { command, cwd, grants } = view.plan;
  const items = view.items.map(itemWithoutPrivateText);
  const open = { ...view, items, native, plan: { command, cwd, grants }, withheld: WITHHELD };
  return withoutPhrases(open, privatePhrasesOfItems(items));
}

/** The whole Views are compared first, so that every reader learns of the same differences. */
export function withholdPrivateDiffText(reader: PrivateTextAccess, diff: Diff): Diff {
  throwIfContentRefused(reader);
  const native = diff.native.map((row) => ({
    ...row,
    a: row.a && nativeForReader(reader, row.a),
    b: row.b && nativeForReader(reader, row.b),
  }));
  if (reader.trusted) return { ...diff, native };
  const isNote = ({ a, b }: Change) => (a ?? b)?.kind === 'note';
  const withoutFileText = (values: ValueChange[] | undefined, all = false) =>
    values?.map((value) => (all || value.fromFile ? { ...value, a: null, b: null, fromFile: true } : value));
  const open = {
    ...diff,
    a: { ...diff.a, text: undefined },
    b: { ...diff.b, text: undefined },
    changes: diff.changes.map((change) => ({
      ...change,
      a: change.a && itemWithoutPrivateText(change.a),
      b: change.b && itemWithoutPrivateText(change.b),
      values: withoutFileText(change.values, isNote(change)),
    })),
    native: native.map((row) => ({ ...row, name: publicName(row), values: withoutFileText(row.values) })),
    withheld: WITHHELD,
  };
  const items = diff.changes.flatMap(({ a, b }) => [a, b]).filter((item) => item !== null);
  return withoutPhrases(open, privatePhrasesOfItems(items));
}

/** As in a View, the name that a skill or a subagent has in its file needs the token. */
export const usesWithoutPrivateNames = <Use extends { kind: string; name: string; key?: string }>(
  uses: readonly Use[],
): Use[] => uses.map((use) => (NAMED_BY_FILE.includes(use.kind) ? { ...use, name: use.key ?? '[withheld]' } : use));

export const overlayWithoutNotes = ({ notes, ...overlay }: StoredOverlay): StoredOverlay =>
  notes?.length ? { ...overlay, withheld: 'Its notes need the token.' } : overlay;

export function launchWithoutPrivateText(launch: Launch): Launch {
  const { options } = launch;
  // As in a request for a View, these need the token.
  const named = Object.entries(launch).filter(([field]) => field in FEATURE_VIEW_FIELDS);
  const open = {
    ...launch,
    ...Object.fromEntries(named.map(([field]) => [field, undefined])),
    options: options?.overlay ? { ...options, overlay: { ...options.overlay, notes: undefined } } : options,
    error: launch.error && { ...launch.error, message: `The launch ended with ${launch.error.code}.` },
    denials: launch.denials.map(({ tool, fix }) => ({ tool, fix })),
    decisions: launch.decisions?.map((decision) => ({ ...decision, subject: undefined, message: undefined })),
    prompt: undefined,
    result: undefined,
    withheld: "The prompt, the task, the notes, the output and the harness's own words need the token.",
  };
  return withoutPhrases(open, privatePhrasesOfFields(named));
}
