import type { Launch, View } from '@bindery/schema';
import { UserError } from '../../system/user-error';

// What a reader without the token may see: the catalog and what Bindery decided, but no file's text and no output.

export const HOW_TO_UNLOCK =
  'Send "Authorization: Bearer $(cat $BINDERY_HOME/token)". BINDERY_HOME is ~/.local/share/bindery unless set.';

export const tokenRequiredError = (what: string): UserError =>
  new UserError('unauthenticated', { code: 'token-required', message: `${what} needs the token.`, fix: HOW_TO_UNLOCK });

export interface ReaderAccess {
  /** The reader has the token, as the CLI always does. */
  readonly trusted: boolean;
  /** The reader asked for the text of native files. */
  readonly content?: boolean;
}

export function viewForReader({ trusted, content }: ReaderAccess, view: View): View {
  if (content && !trusted) throw tokenRequiredError('content=true');
  if (content) return view;
  const native = view.native.map((file) => ({ ...file, content: undefined }));
  if (trusted) return { ...view, native };
  const { command, cwd, grants } = view.plan;
  return {
    ...view,
    // A skill's name may come from its file.
    items: view.items.map((item) => (item.fromFile ? { ...item, text: undefined, nativeName: undefined } : item)),
    native: native.map((file) => ({
      ...file,
      summary: undefined,
      name: ['skill', 'subagent', 'style'].includes(file.kind) ? undefined : file.name,
    })),
    plan: { command, cwd, grants },
    withheld: "Text from files and the Plan's contents need the token.",
  };
}

export const launchWithoutPrivateText = (launch: Launch): Launch => ({
  ...launch,
  error: launch.error && { ...launch.error, message: `The launch ended with ${launch.error.code}.` },
  denials: launch.denials.map(({ tool, fix }) => ({ tool, fix })),
  prompt: undefined,
  result: undefined,
  withheld: "The prompt, the output and the harness's own words need the token.",
});
