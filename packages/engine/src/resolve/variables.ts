import { expandVariables, unsetVariables } from '../files/variables';
import type { Host } from '../host';
import type { Decision } from '../select/select';

/** The machine as the harness will see it. A variable whose reference is unset is not set at all. */
export function withProjectVariables(host: Host, decisions: Iterable<Decision>): Host {
  const added = [...decisions].flatMap(({ candidate, verdict }) =>
    candidate.kind === 'env' && verdict !== 'omitted' && !unsetVariables(candidate.value, host.env).length
      ? [[candidate.id, expandVariables(candidate.value, host.env)] as const]
      : [],
  );
  return added.length ? { ...host, env: { ...host.env, ...Object.fromEntries(added) } } : host;
}
