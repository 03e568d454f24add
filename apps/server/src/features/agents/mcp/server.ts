import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { z } from 'zod';
import { type App, closeApp, openApp } from '../../../core';
import type { LaunchRow } from '../../../db/launches';
import { VERSION } from '../../../system/package';
import { type AgentSession, askAgent } from './ask';
import { envWithoutCallersView, findCallingLaunch } from './caller';
import { cancelAllAgentCalls, startCleanUpWatchdog, untilCallerIsGone } from './lifetime';

const AskInput = z.strictObject({
  prompt: z.string().describe('The whole request. The agent sees the project, but nothing of your conversation.'),
  resume: z.string().optional().describe('The id from an earlier answer, to go on with that conversation.'),
});

function sessionOf({ machine }: App, profile: string, parent: LaunchRow | undefined, cwd?: string): AgentSession {
  const above = parent?.details?.caller;
  const folder = resolve(machine.cwd, cwd ?? parent?.cwd ?? '.');
  return {
    profile,
    // Two projects may share a folder.
    where: { cwd: folder, project: (folder === parent?.cwd ? parent.project : undefined) ?? undefined },
    caller: {
      via: 'mcp',
      launch: parent?.id,
      profile: parent?.profile,
      root: above?.root ?? parent?.id ?? randomUUID(),
      depth: (above?.depth ?? 0) + 1,
    },
  };
}

/** `bindery mcp --agent PROFILE`. */
export async function serveAgent(inherited: App, profile: string, cwd?: string): Promise<void> {
  const parent = findCallingLaunch(inherited);
  const app = openApp({ ...inherited.machine, env: envWithoutCallersView(inherited, parent) }, inherited.hooks);
  const session = sessionOf(app, profile, parent, cwd);
  let dismissWatchdog: (() => void) | undefined;
  const handle = serveStdio(() => {
    const server = new McpServer({ name: `bindery-${profile}`, version: VERSION });
    const description = `Ask the agent "${profile}", which works in this project with its own instructions, tools and permissions. Returns its answer.`;
    server.registerTool('ask', { description, inputSchema: AskInput }, ({ prompt, resume }, context) => {
      dismissWatchdog ??= startCleanUpWatchdog(app);
      // Some models fill in every field, and give an empty one for none.
      return askAgent(app, session, { prompt, resume: resume || undefined }, context);
    });
    return server;
  });
  await untilCallerIsGone(app);
  await cancelAllAgentCalls(app);
  await handle.close();
  await closeApp(app);
  dismissWatchdog?.();
  process.stdin.destroy();
}
