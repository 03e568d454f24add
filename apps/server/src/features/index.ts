// The one file that names every feature.
import type { Feature } from '../core';
import { agentsFeature } from './agents';
import { basesFeature } from './bases';
import { bundlesFeature } from './bundles';
import { mcpFeature } from './mcp';
import { syncFeature } from './sync';
import { vaultFeature } from './vault';
import { projectMapFeature } from './vault/map';
import { memoryFeature } from './vault/memory';
import { personaFeature } from './vault/persona';
import { promptRoutingFeature } from './vault/routing';
import { searchFeature } from './vault/search';
import { tasksFeature } from './vault/tasks';
import { workspacesFeature } from './workspaces';

/** Hooks run in this order: a base must be forked in the workspace where the launch will run. */
export const FEATURES = [
  bundlesFeature,
  workspacesFeature,
  basesFeature,
  vaultFeature,
  personaFeature,
  memoryFeature,
  searchFeature,
  promptRoutingFeature,
  tasksFeature,
  projectMapFeature,
  mcpFeature,
  agentsFeature,
  syncFeature,
] as const satisfies readonly Feature[];

export const FEATURE_HOOKS = FEATURES.flatMap((feature: Feature) => feature.hooks ?? []);
