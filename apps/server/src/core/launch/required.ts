import type { Payload } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import type { App } from '../app';
import { listMcpServerTools } from '../checks/list-tools';
import type { PreparedLaunch } from './prepared';
import type { SpawnOptions } from './short-run';

const requiredIn = ({ servers, ownServers }: Payload) => [...servers, ...ownServers].filter(({ required }) => required);

const failureFor = (key: string, cause: string): Failure => ({
  code: 'mcp-not-connected',
  message: `${key} is required, and did not start${cause}`,
  fix: 'Run its command, or open its URL, to see why. To launch without it, take "required" off the tool.',
});

/** Tries each required server before a harness that would go on without it. */
export async function checkRequiredServersStart(
  { scanner }: Pick<App, 'scanner'>,
  { harness, payload }: PreparedLaunch,
  options: SpawnOptions,
): Promise<Failure | undefined> {
  const required = harness.requiresServers ? [] : requiredIn(payload);
  const failures = required.map(async ({ key, definition }) => {
    const answer = definition && (await listMcpServerTools(scanner, definition, options));
    // The harness may have a login, which Bindery never has.
    return answer && 'cause' in answer && answer.kind !== 'needs-login'
      ? failureFor(key, `: ${answer.cause}`)
      : undefined;
  });
  return (await Promise.all(failures)).find(Boolean);
}

/** For a server that the harness itself reports, such as one that it has no login for. */
export function failureOfRequiredServer(payload: Payload, serversDown: readonly string[] = []): Failure | undefined {
  const down = requiredIn(payload).find(({ name }) => serversDown.includes(name));
  return down && failureFor(down.key, '.');
}
