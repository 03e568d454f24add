// The one file of the schema that names every feature.
import { agents } from './agents';
import { bases } from './bases';
import { bundles } from './bundles';
import { map } from './map';
import { mcp } from './mcp';
import { persona } from './persona';
import { search } from './search';
import { sync } from './sync';
import { tasks } from './tasks';
import { vault } from './vault';
import { workspaces } from './workspaces';

export type { AgentCaller } from './agents';
export { Warmup } from './bases';
export { WorkspaceChoice, WorkspacePolicy, WorkspaceScope } from './workspaces';

/** An entry's fields are written in this order. */
export const FEATURE_SCHEMAS = [
  bases,
  bundles,
  persona,
  mcp,
  workspaces,
  vault,
  search,
  tasks,
  map,
  sync,
  agents,
] as const;
