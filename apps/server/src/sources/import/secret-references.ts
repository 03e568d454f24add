import { findSecretFields, type Host, looksGenerated, mayExposeSecret, variablesIn } from '@bindery/engine';
import type { McpServer, Tool } from '@bindery/schema';

/** Two servers may each have one of these, with different values. */
const GENERIC_NAME = /^((API|ACCESS|AUTH|BEARER|CLIENT)_?)*(KEY|TOKEN|SECRET|PASSWORD)$/i;

const asVariable = (...parts: string[]) =>
  parts
    .join('_')
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, '_')
    .replace(/^(?=\d)/, '_')
    .replace(/_$/, '');

/** A server's definition with each literal token turned into a reference, or why it cannot be copied. */
export function withSecretsAsReferences(
  host: Host,
  name: string,
  definition: McpServer,
): { mcp: McpServer; note?: string } | { refusal: string } {
  const { command, args, env = {}, cwd, url, headers = {}, transport } = definition;
  const secrets = findSecretFields({ mcp: definition } as Tool, (text) => host.findSecrets(text)).map(({ path }) =>
    path.slice(1).join(' '),
  );
  if (mayExposeSecret(definition, (text) => host.findSecrets(text)))
    return { refusal: 'its arguments or URL may hold a secret, which Bindery cannot pass safely' };

  const variables: string[] = [];
  const refer = (table: 'env' | 'headers', values: Record<string, string>) => {
    const pairs = Object.entries(values).map(([key, value]): [string, string] => {
      const [, scheme = '', credential = value] = /^((?:Bearer|Basic|Token) )(.*)/i.exec(value) ?? [];
      // A value that looks generated is treated as a token too: wrongly hiding one costs only a variable.
      if (
        !secrets.includes(`${table} ${key}`) &&
        !mayExposeSecret({ args: [value] }, (text) => host.findSecrets(text)) &&
        (variablesIn(value).length || !looksGenerated(credential, 12) || value.startsWith('/'))
      )
        return [key, value];
      const variable =
        table === 'env' && !GENERIC_NAME.test(key)
          ? key
          : asVariable(name, /^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, ''));
      variables.push(variable);
      return [key, `${scheme}\${${variable}}`];
    });
    return pairs.length ? Object.fromEntries(pairs) : undefined;
  };
  const mcp =
    url === undefined
      ? { command, args: args?.length ? args : undefined, env: refer('env', env), cwd }
      : { url, headers: refer('headers', headers), transport };
  return {
    mcp,
    note: variables.length ? `Set ${variables.join(' and ')} in your shell. The value was not copied.` : undefined,
  };
}
