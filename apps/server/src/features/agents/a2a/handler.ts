import type { AgentCard, SendMessageRequest, StreamResponse, Task } from '@a2a-js/sdk';
import {
  ExtendedAgentCardNotConfiguredError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  UnsupportedOperationError,
  A2AError,
} from '@a2a-js/sdk/errors';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import type { Launch } from '@bindery/schema';
import { type App, launchFromRow, type LaunchHandle, listWaitingPermissions, streamLaunchEvents } from '../../../core';
import { launchById } from '../../../db/launches';
import { UserError } from '../../../system/user-error';
import { cancelAgentCall, startAgentCall } from '../call';
import { describeProgress, describeRefusal, WAITING_FOR_USER } from '../wording';
import { rememberTaskAnswer, rememberedTaskAnswer } from './answers';
import { type AgentEndpoint, agentCallFromA2aMessage, NO_PUSH_NOTIFICATIONS } from './message';
import { finalA2aUpdatesOf, a2aStatusUpdateOf, a2aTaskOfLaunch } from './tasks';

const ANSWER_GONE = 'The answer is no longer held. To ask for it again, send a message with this contextId.';

const refusePush = () => Promise.reject(new PushNotificationNotSupportedError(NO_PUSH_NOTIFICATIONS));

/** What a launch calls `resume` is a message's `contextId`. */
function inA2aTerms(error: UserError): UserError {
  const [fault] = error.faults;
  return fault.field === 'resume' ? new UserError(error.kind, { ...fault, field: 'contextId' }) : error;
}

/** Answers one request. The launch records stand in for the SDK's task store, so tasks outlast the server. */
export class AgentRequestHandler implements A2ARequestHandler {
  constructor(
    private readonly app: App,
    private readonly endpoint: AgentEndpoint,
    private readonly card: AgentCard,
    /** The client has hung up. */
    private readonly gone: AbortSignal,
  ) {}

  getAgentCard = () => Promise.resolve(this.card);
  getAuthenticatedExtendedAgentCard = () => Promise.reject(new ExtendedAgentCardNotConfiguredError());
  createTaskPushNotificationConfig = refusePush;
  getTaskPushNotificationConfig = refusePush;
  listTaskPushNotificationConfigs = refusePush;
  deleteTaskPushNotificationConfig = refusePush;
  listTasks = () =>
    Promise.reject(new UnsupportedOperationError('Tasks are launches. List them with GET /v1/launches.'));

  async sendMessage(request: SendMessageRequest): Promise<Task> {
    if (request.configuration?.returnImmediately) return a2aTaskOfLaunch((await this.start(request)).started);
    return a2aTaskOfLaunch(await (await this.start(request, this.gone)).ended);
  }

  async *sendMessageStream(request: SendMessageRequest): AsyncGenerator<StreamResponse, void> {
    yield* this.follow(await this.start(request, this.gone));
  }

  async *resubscribe({ id }: { id: string }): AsyncGenerator<StreamResponse, void> {
    const started = this.requireTask(id);
    const ended = rememberedTaskAnswer(this.app, id);
    if (started.status !== 'running' || !ended)
      throw new UnsupportedOperationError('This task has ended. Read it with GetTask.');
    yield* this.follow({ started, ended });
  }

  async getTask({ id }: { id: string }): Promise<Task> {
    const launch = this.requireTask(id);
    if (launch.status === 'running') {
      const waiting = await listWaitingPermissions(this.app, id);
      return waiting.length ? a2aTaskOfLaunch(launch, WAITING_FOR_USER) : a2aTaskOfLaunch(launch);
    }
    const answered = await rememberedTaskAnswer(this.app, id);
    return answered || launch.status !== 'succeeded'
      ? a2aTaskOfLaunch(answered ?? launch)
      : a2aTaskOfLaunch(launch, ANSWER_GONE);
  }

  async cancelTask({ id }: { id: string }): Promise<Task> {
    const { status } = this.requireTask(id);
    if (status !== 'running' && status !== 'cancelled')
      throw new TaskNotCancelableError(`This task has already ended: ${status}.`);
    await cancelAgentCall(this.app, id);
    return this.getTask({ id });
  }

  private requireTask(id: string): Launch {
    const row = launchById(this.app.db, id);
    if (row?.details?.caller?.via === 'a2a' && row.profile === this.endpoint.profile) return launchFromRow(row);
    throw new TaskNotFoundError(`${this.endpoint.profile} has no task with this id.`);
  }

  private async start(request: SendMessageRequest, signal?: AbortSignal): Promise<LaunchHandle> {
    const { app } = this;
    try {
      const handle = await startAgentCall(app, { ...agentCallFromA2aMessage(app, this.endpoint, request), signal });
      rememberTaskAnswer(app, handle);
      return handle;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const refusal = { message: describeRefusal(app, inA2aTerms(error)), metadata: { code: error.code } };
      throw ['invalid', 'not-found'].includes(error.kind) ? new RequestMalformedError(refusal) : new A2AError(refusal);
    }
  }

  private async *follow({ started, ended }: LaunchHandle): AsyncGenerator<StreamResponse, void> {
    yield { payload: { $case: 'task', value: a2aTaskOfLaunch(started) } };
    for await (const { event } of streamLaunchEvents(this.app, started.id, { after: 0, trusted: true }, this.gone)) {
      const text = describeProgress(event);
      if (text) yield a2aStatusUpdateOf(started, text);
    }
    if (!this.gone.aborted) yield* finalA2aUpdatesOf(await ended);
  }
}
