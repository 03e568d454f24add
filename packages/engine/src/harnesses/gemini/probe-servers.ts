import { asStrings, asTable, dig, type Table } from '../../files/values';
import { fillAll } from './extensions';
import { type Setup, userSettings } from './home';
import { policyPaths } from './policies';

/** Gemini's references to variables, and the text between them. */
const REFERENCE_OR_TEXT = /(\$\w+|\$\{[^}]+\})|[^$]+/g;
const HIDDEN_FIELDS = ['args', 'env', 'headers', 'url', 'httpUrl', 'oauth'];

/** The user's settings that start servers or take their tools away. Values travel in `env`, so that no file has them. */
export function serverSettings(setup: Setup): { settings: Table; env: Record<string, string> } {
  const { mcpServers, mcp, tools, security, advanced } = userSettings(setup.host).values;
  const env: Record<string, string> = {};
  const hide = (text: string) =>
    text.replace(REFERENCE_OR_TEXT, (part, reference?: string) => {
      if (reference) return part;
      // Gemini keeps a variable with SECRET in its name from the other servers.
      const name = `BINDERY_SECRET_${Object.keys(env).length}`;
      env[name] = part;
      return `\${${name}}`;
    });
  const withoutValues = (entry: unknown) =>
    Object.entries(asTable(entry)).map(
      ([key, value]) => [key, HIDDEN_FIELDS.includes(key) ? fillAll(value, hide) : value] as const,
    );
  const settings = {
    mcpServers: Object.fromEntries(
      Object.entries(asTable(mcpServers)).map(([name, entry]) => [name, Object.fromEntries(withoutValues(entry))]),
    ),
    mcp: {
      ...asTable(mcp),
      serverCommand: fillAll(dig(mcp, 'serverCommand'), hide),
      excluded: asStrings(dig(mcp, 'excluded')),
    },
    tools: Object.fromEntries(
      ['discoveryCommand', 'callCommand', 'allowed', 'exclude', 'core'].map((key) => [key, dig(tools, key)]),
    ),
    policyPaths: policyPaths(setup.host, setup.cwd),
    security: { environmentVariableRedaction: dig(security, 'environmentVariableRedaction') },
    advanced: { ignoreLocalEnv: dig(advanced, 'ignoreLocalEnv'), excludedEnvVars: dig(advanced, 'excludedEnvVars') },
  };
  return { settings, env };
}
