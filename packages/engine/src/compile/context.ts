import type { Settings } from '@bindery/schema';
import type { Harness } from '../harnesses/harness';
import { harnessById, HARNESSES } from '../harnesses/registry';
import type { Switches } from '../harnesses/switches';
import { ServerCopies } from '../mcp/copies';
import type { CompileContext } from './contribution';

/** `settings` are the Profile's, for the harness that is launched. */
export function compileContext(
  given: Pick<CompileContext, 'host' | 'report' | 'harness' | 'root' | 'cwd' | 'mode' | 'native' | 'off'>,
  settings: Settings,
): CompileContext {
  const { host, harness, root, cwd } = given;
  const switchesOf = (one: Harness) => one.switches?.({ host, cwd, settings: one === harness ? settings : {} }) ?? {};
  let switches: Map<Harness, Switches> | undefined;
  return {
    ...given,
    harnessById,
    servers: new ServerCopies(host, { root, cwd }, HARNESSES),
    switches: () => (switches ??= new Map(HARNESSES.map((one) => [one, switchesOf(one)]))),
    managed: harness.managed?.(host),
  };
}
