import type { Launch } from '@bindery/schema';
import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import {
  type App,
  NEVER_GUESS_PROJECT,
  type ProjectOrFolderRequest,
  refreshCatalogSources,
  resolveProject,
  streamLaunchEvents,
} from '../../../core';
import { UserError } from '../../../system/user-error';
import { type AgentCall, startAgentCall } from '../call';
import { describeProgress, describeRefusal, describeAgentCallOutcome } from '../wording';

const HEARTBEAT_MS = 5000;

/** Fixed when the server starts, so the calling agent cannot change it. */
export interface AgentSession extends Pick<AgentCall, 'caller' | 'profile'> {
  readonly where: ProjectOrFolderRequest;
}

const reply = (text: string, isError: boolean): CallToolResult => ({ isError, content: [{ type: 'text', text }] });

function answerOf(launch: Launch): CallToolResult {
  const next = launch.sessionId ? [`To go on with this conversation, call ask with resume: "${launch.id}".`] : [];
  const footer = [...describeAgentCallOutcome(launch), ...next].join('\n');
  return reply([launch.result, footer].filter(Boolean).join('\n\n'), launch.status !== 'succeeded');
}

/** A client that gives no token has asked for no progress. */
function progressReporter({ mcpReq }: ServerContext): (message: string) => Promise<void> {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return async (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    // The caller may have hung up.
    await mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}

export async function askAgent(
  app: App,
  { profile, caller, where }: AgentSession,
  input: Pick<AgentCall, 'prompt' | 'resume'>,
  context: ServerContext,
): Promise<CallToolResult> {
  const { signal } = context.mcpReq;
  const report = progressReporter(context);
  let latest = `${profile} is working.`;
  const heartbeat = setInterval(() => void report(latest), HEARTBEAT_MS);
  async function follow(id: string): Promise<void> {
    await report(latest);
    for await (const { event } of streamLaunchEvents(app, id, { after: 0, trusted: true }, signal)) {
      const message = describeProgress(event);
      if (message) await report((latest = message));
    }
  }
  try {
    await refreshCatalogSources(app);
    const place = resolveProject(app, where, NEVER_GUESS_PROJECT);
    const { started, ended } = await startAgentCall(app, { ...input, profile, place, caller, signal });
    const [launch] = await Promise.all([ended, follow(started.id)]);
    return answerOf(launch);
  } catch (error) {
    if (error instanceof UserError) return reply(describeRefusal(app, error), true);
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
