import type { Feature } from '../../core';
import { declareMcpCommands } from './commands';
import { injectBinderyMcpServer } from './in-view';

/** Serves the catalog and the vault to an agent, as MCP tools. */
export const mcpFeature = {
  name: 'mcp',
  commands: { heading: 'Remember:', declare: declareMcpCommands },
  hooks: { extendView: injectBinderyMcpServer },
} satisfies Feature;
