import type { Launch, View } from '@bindery/schema';
import { Refusal } from '../refusal';

// What a reader without the token may see: the catalog and what Bindery decided, but no file's text and no output.

export const HOW_TO_UNLOCK =
  'Send "Authorization: Bearer $(cat $BINDERY_HOME/token)". BINDERY_HOME is ~/.local/share/bindery unless set.';

export const tokenRequired = (what: string): Refusal =>
  new Refusal(401, { code: 'token-required', message: `${what} needs the token.`, fix: HOW_TO_UNLOCK });

export function publicView(view: View): View {
  const { command, cwd, grants } = view.plan;
  return {
    ...view,
    items: view.items.map((item) => (item.fromFile ? { ...item, text: undefined } : item)),
    plan: { command, cwd, grants },
    withheld: "Text from files and the Plan's contents need the token.",
  };
}

export const publicLaunch = (launch: Launch): Launch => ({
  ...launch,
  error: launch.error && { ...launch.error, message: `The launch ended with ${launch.error.code}.` },
  denials: launch.denials.map(({ tool, fix }) => ({ tool, fix })),
  prompt: undefined,
  result: undefined,
  withheld: "The prompt, the output and the harness's own words need the token.",
});
