import type { App, Feature } from '../../core';
import { injectAgentServers } from './in-view';

export const serveAgentOverMcp = async (app: App, profile: string, cwd?: string): Promise<void> =>
  (await import('./mcp/server')).serveAgent(app, profile, cwd);

/** Lets other agents call a Profile, over MCP and A2A. */
export const agentsFeature = {
  name: 'agents',
  routes: async () => (await import('./routes')).agentRoutes,
  hooks: { extendView: injectAgentServers },
} satisfies Feature;
