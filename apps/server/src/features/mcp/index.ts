import type { Feature } from '../../core';
import { mcpCommands } from './commands';
import { serverForView } from './in-view';

/** Serves the catalog and the vault to an agent, as MCP tools. */
export const mcpFeature = {
  name: 'mcp',
  commands: { heading: 'Remember:', declare: mcpCommands },
  hooks: { extendView: serverForView },
} satisfies Feature;
