import { layeredEnv } from '../files/layered-env';
import { expandVariables, unsetVariables } from '../files/variables';
import type { Host } from '../host';
import type { Decision } from '../select/select';

/** The project's variables that a View sets, each with its name and its template. */
export const projectVariablesOf = (decisions: Iterable<Decision>): (readonly [string, string])[] =>
  [...decisions].flatMap(({ candidate, verdict }) =>
    candidate.kind === 'env' && verdict !== 'omitted' ? [[candidate.id, candidate.value] as const] : [],
  );

/** The machine as the harness will see it. A variable whose reference is unset is not set at all. */
export function withProjectVariables(host: Host, variables: readonly (readonly [string, string])[]): Host {
  const added = variables
    .filter(([, template]) => !unsetVariables(template, host.env).length)
    .map(([name, template]) => [name, expandVariables(template, host.env)] as const);
  return added.length ? { ...host, env: layeredEnv(host.env, Object.fromEntries(added)) } : host;
}
