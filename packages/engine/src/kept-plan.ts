// A server that is borrowed from a harness's own files comes with values that may be secrets. They are never stored.
import { splitKey } from '@bindery/schema';
import type { Catalog } from './catalog/catalog';
import { harnessById } from './harnesses/registry';
import type { Host } from './host';
import { activeServer, type NamedServer, withoutValues } from './mcp/server';
import type { PlanInputs } from './projector';
import { withProjectVariables } from './resolve/variables';

const mapServers = (inputs: PlanInputs, change: (server: NamedServer) => NamedServer['definition']): PlanInputs => ({
  ...inputs,
  payload: {
    ...inputs.payload,
    servers: inputs.payload.servers.map((server) => ({ ...server, definition: change(server) })),
  },
});

/** Undefined if the values could not be found again. */
export const withoutBorrowedValues = (inputs: PlanInputs): PlanInputs | undefined =>
  inputs.payload.ownServers.some(({ definition }) => definition)
    ? undefined
    : mapServers(inputs, ({ definition }) => withoutValues(definition));

/** Reads the values again. The files and the catalog must be as they were. */
export const withBorrowedValues = (inputs: PlanInputs, machine: Host, catalog: Catalog): PlanInputs =>
  mapServers(inputs, ({ key, definition }) => {
    const native = definition.borrowed ? catalog.get('tools', splitKey(key).id)?.entry.native : undefined;
    const host = withProjectVariables(machine, inputs.projectVariables);
    const configured = native && harnessById(native.harness)?.servers(host, inputs.run.cwd);
    const source = native && configured && activeServer(configured, native.name);
    if (!source) return definition;
    const { args = [], env = {}, headers = {} } = source.definition;
    return definition.transport === 'stdio'
      ? { ...definition, home: source.home, args, env }
      : { ...definition, home: source.home, headers };
  });
