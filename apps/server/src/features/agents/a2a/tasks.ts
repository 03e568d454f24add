// A launch in the terms of A2A. A task's id is the launch's.
import { StreamResponse, Task } from '@a2a-js/sdk';
import type { Launch, LaunchStatus } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { describeAgentCallOutcome } from '../wording';

const STATES: Record<LaunchStatus, string> = {
  running: 'TASK_STATE_WORKING',
  succeeded: 'TASK_STATE_COMPLETED',
  failed: 'TASK_STATE_FAILED',
  cancelled: 'TASK_STATE_CANCELED',
  lost: 'TASK_STATE_FAILED',
};

const idsOf = ({ id, caller }: Launch) => ({ taskId: id, contextId: caller?.conversation });

const statusOf = (launch: Launch, text: string) => ({
  state: STATES[launch.status],
  timestamp: launch.endedAt ?? launch.startedAt,
  message: text ? { ...idsOf(launch), messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text }] } : undefined,
});

const artifactsOf = ({ result }: Launch) => (result ? [{ artifactId: 'answer', parts: [{ text: result }] }] : []);

const outcomeOf = (launch: Launch) => (launch.status === 'running' ? [] : describeAgentCallOutcome(launch));

export const a2aTaskOfLaunch = (launch: Launch, ...remarks: string[]): Task =>
  Task.fromJSON({
    id: launch.id,
    contextId: launch.caller?.conversation,
    status: statusOf(launch, [...outcomeOf(launch), ...remarks].join('\n')),
    artifacts: artifactsOf(launch),
  });

export const a2aStatusUpdateOf = (launch: Launch, text: string): StreamResponse =>
  StreamResponse.fromJSON({ statusUpdate: { ...idsOf(launch), status: statusOf(launch, text) } });

export const finalA2aUpdatesOf = (launch: Launch): StreamResponse[] => [
  ...artifactsOf(launch).map((artifact) =>
    StreamResponse.fromJSON({ artifactUpdate: { ...idsOf(launch), artifact, lastChunk: true } }),
  ),
  a2aStatusUpdateOf(launch, outcomeOf(launch).join('\n')),
];
