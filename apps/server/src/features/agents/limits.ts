import type { AgentCaller } from '@bindery/schema';
import type { Database } from '../../db/open';
import { UserError } from '../../system/user-error';
import { countCallsOfFirstCaller, countRunningAgentCalls } from './store';

export const MAX_AGENT_CALL_DEPTH = 3;
export const MAX_CALLS_AT_ONCE = 8;
export const MAX_CALLS_PER_ROOT = 50;

const tooMany = (code: string, message: string, fix: string) => new UserError('too-many', { code, message, fix });

/** It counts in the store, so the limits hold across processes. */
export function throwIfOverAgentCallLimit(db: Database, { depth, root }: AgentCaller): void {
  if (depth > MAX_AGENT_CALL_DEPTH)
    throw tooMany(
      'agent-depth-exceeded',
      `Calls between agents go at most ${MAX_AGENT_CALL_DEPTH} deep.`,
      'Do this work without calling another agent.',
    );
  if (countCallsOfFirstCaller(db, root) >= MAX_CALLS_PER_ROOT)
    throw tooMany(
      'agent-calls-used-up',
      `One caller and the agents that it calls may make ${MAX_CALLS_PER_ROOT} calls in all, and those are used up.`,
      'Go on without calling another agent, or ask the user to start the first agent again.',
    );
  if (countRunningAgentCalls(db) >= MAX_CALLS_AT_ONCE)
    throw tooMany(
      'too-many-agent-calls',
      `At most ${MAX_CALLS_AT_ONCE} calls between agents run at once.`,
      'Wait for one to end, and call again.',
    );
}
