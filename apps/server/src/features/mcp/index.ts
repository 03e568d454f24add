import type { Feature } from '../../core';
import { mcpCommands } from './commands';
import { injectBinderyServer } from './in-view';

/** Serves the catalog and the vault to an agent, as MCP tools. */
export const mcpFeature = {
  name: 'mcp',
  commands: { heading: 'Remember:', declare: mcpCommands },
  hooks: { extendView: injectBinderyServer },
} satisfies Feature;
