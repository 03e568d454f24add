import type { RecordedView } from '@bindery/engine';
import type { Diff, Item, Launch, NativeFile, ValueChange, View } from '@bindery/schema';
import { UserError } from '../../system/user-error';

// What a reader without the token may see: the catalog and what Bindery decided, but no file's text and no output.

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

const WITHHELD = "Text from files and the Plan's contents need the token.";

// A skill's name may come from its file.
const itemWithoutFileText = (item: Item): Item =>
  item.fromFile ? { ...item, text: undefined, nativeName: undefined } : item;

const publicName = ({ kind, name }: Pick<NativeFile, 'kind' | 'name'>) =>
  ['skill', 'subagent', 'style'].includes(kind) ? undefined : name;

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
  const items = view.items.map(itemWithoutFileText);
  return { ...view, items, native, plan: { command, cwd, grants }, withheld: WITHHELD };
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
  const withoutFileText = (values: ValueChange[] | undefined) =>
    values?.map((value) => (value.fromFile ? { ...value, a: null, b: null } : value));
  return {
    ...diff,
    a: { ...diff.a, text: undefined },
    b: { ...diff.b, text: undefined },
    changes: diff.changes.map((change) => ({
      ...change,
      a: change.a && itemWithoutFileText(change.a),
      b: change.b && itemWithoutFileText(change.b),
      values: withoutFileText(change.values),
    })),
    native: native.map((row) => ({ ...row, name: publicName(row), values: withoutFileText(row.values) })),
    withheld: WITHHELD,
  };
}

export const launchWithoutPrivateText = (launch: Launch): Launch => ({
  ...launch,
  error: launch.error && { ...launch.error, message: `The launch ended with ${launch.error.code}.` },
  denials: launch.denials.map(({ tool, fix }) => ({ tool, fix })),
  decisions: launch.decisions?.map((decision) => ({ ...decision, subject: undefined, message: undefined })),
  prompt: undefined,
  result: undefined,
  withheld: "The prompt, the output and the harness's own words need the token.",
});
