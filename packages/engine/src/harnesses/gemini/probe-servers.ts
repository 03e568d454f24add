import { asStrings, asTable, dig, type Table } from '../../files/values';
import type { Payload, Run } from '../harness';
import { PlanBuilder } from '../plan-builder';
import { fillAll } from './extensions';
import { type Setup, userSettings } from './home';
import { planServer } from './mcp';
import { policyPaths } from './policies';

/** Gemini's references to variables, and the text between them. */
const REFERENCE_OR_TEXT = /(\$\w+|\$\{[^}]+\})|[^$]+/g;
const HIDDEN_FIELDS = ['args', 'env', 'headers', 'url', 'httpUrl', 'oauth'];

/** The user's settings that start servers or take their tools away. Values travel in `env`, so that no file has them. */
export function serverSettings(setup: Setup, added: Table): { settings: Table; env: Record<string, string> } {
  const { mcpServers, mcp, tools, security, advanced } = userSettings(setup.host).values;
  const env: Record<string, string> = {};
  const hideWhole = (text: string) => {
    // Gemini keeps a variable with SECRET in its name from the other servers.
    const name = `BINDERY_SECRET_${Object.keys(env).length}`;
    env[name] = text;
    return `\${${name}}`;
  };
  const hide = (text: string) =>
    text.replace(REFERENCE_OR_TEXT, (part, reference?: string) => (reference ? part : hideWhole(part)));
  // The values of the View's servers are filled in already, and hold no reference.
  const withoutValues = (name: string, entry: unknown) =>
    Object.entries(asTable(entry)).map(
      ([key, value]) =>
        [
          key,
          HIDDEN_FIELDS.includes(key) ? fillAll(value, Object.hasOwn(added, name) ? hideWhole : hide) : value,
        ] as const,
    );
  const settings = {
    mcpServers: Object.fromEntries(
      Object.entries({ ...asTable(mcpServers), ...added }).map(([name, entry]) => [
        name,
        Object.fromEntries(withoutValues(name, entry)),
      ]),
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

/** The View's servers as entries of the settings, since a probe does not speak ACP. */
export function viewServers(payload: Payload, run: Run) {
  const builder = new PlanBuilder(payload, run);
  const planned = builder.servers().map((server) => ({ ...server, withValues: planServer(builder, server) }));
  const { plan, secretEnv } = builder.build('gemini');
  const asValues = (pairs: readonly { name: string; value: string }[]) =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  const entries = planned.map(({ name, definition: { excludeTools }, withValues }) => {
    const server = withValues({ ...run.host.env, ...secretEnv });
    const entry =
      'url' in server
        ? { type: server.type, url: server.url, headers: asValues(server.headers) }
        : { command: server.command, args: server.args, env: asValues(server.env) };
    return [name, { ...entry, excludeTools }] as const;
  });
  return { entries: Object.fromEntries(entries), files: plan.files };
}
