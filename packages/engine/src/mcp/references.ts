// Each harness has its own way to refer to a value. These turn them into Bindery's ${NAME}.
import type { McpServer } from '@bindery/schema';
import { mapValues } from '../files/values';
import type { Env } from '../host';

const DOLLAR = 'DOLLAR_SIGN';

/** What `asLiteral` needs among a server's values. */
export const LITERAL_VALUES = { [DOLLAR]: '$' };

export const referTo = (name: string): string => `\${${name}}`;

/** For a harness to which `${NAME}` is only text. */
export const asLiteral = (text: string): string => text.replace(/\$(?=\{[A-Za-z_])/g, () => referTo(DOLLAR));

/** For a harness that expands `$NAME` too. Where that is unset and part of a longer text, such as a script, it stays. */
export const withBraces = (text: string, env: Env): string =>
  text.replace(/\$([A-Za-z_]\w*)/g, (written, name: string) =>
    env[name] === undefined && written !== text ? written : referTo(name),
  );

/** The texts of a definition in which a reference may stand. */
export const textsOf = ({ command, args = [], cwd, url, env, headers }: McpServer): string[] =>
  [command, ...args, cwd, url, ...Object.values({ ...env, ...headers })].filter((text) => text !== undefined);

export function mapTexts(server: McpServer, change: (text: string) => string): McpServer {
  const { command, args, cwd, url, env, headers } = server;
  return {
    ...server,
    command: command && change(command),
    args: args?.map(change),
    cwd: cwd && change(cwd),
    url: url && change(url),
    env: env && mapValues(env, change),
    headers: headers && mapValues(headers, change),
  };
}
