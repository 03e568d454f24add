// Bindery as a client of the Agent Client Protocol. It offers the agent no files and no terminal.
import {
  type AnyMessage,
  client,
  type ClientContext,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
} from '@agentclientprotocol/sdk';
import type { AcpDialogue } from '@bindery/engine';
import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { ChildStdin } from '../../system/child';
import { errorMessage } from '../../system/user-error';
import type { Conversation, ConversationContext } from './conversation-context';

const METHOD_NOT_FOUND = -32601;
const MAX_QUOTED_SUBJECT = 200;

interface IncomingMessage {
  readonly id?: unknown;
  readonly method?: unknown;
  readonly params?: { readonly update?: unknown } | null;
}

/** An agent often gives the cause only in the error's data, or an HTTP status as its code. */
function causeOf(error: unknown): string {
  if (!(error instanceof RequestError)) return errorMessage(error);
  return [error.code > 0 && error.code, error.message, JSON.stringify(error.data)].filter(Boolean).join(' ');
}

/** An agent would take such a prompt for a command of its own, and some of those switch its checks off. */
const asPlainPrompt = (prompt: string) => (/^\s*[/$]/.test(prompt) ? `The user's message:\n${prompt}` : prompt);

export class AcpConversation implements Conversation {
  private incoming: ReadableStreamDefaultController<AnyMessage> | undefined;
  private isSessionOpen = false;
  /** ACP's answer has no room for a reason, so these become a further prompt. */
  private readonly untoldDenials: string[] = [];

  constructor(
    private readonly dialogue: AcpDialogue,
    private readonly context: ConversationContext,
  ) {}

  start(input: ChildStdin): void {
    const { agent } = client({ name: 'bindery' })
      .onRequest('session/request_permission', ({ params, signal }) => this.decide(params, signal))
      // OpenCode sends each allowed edit, though it was offered no files, and then makes the edit itself.
      .onRequest('fs/write_text_file', () => ({}))
      .connect({
        readable: new ReadableStream<AnyMessage>({ start: (controller) => void (this.incoming = controller) }),
        writable: new WritableStream<AnyMessage>({ write: (message) => input.write(`${JSON.stringify(message)}\n`) }),
      });
    void this.converse(agent)
      .catch((error: unknown) => {
        Object.assign(this.context.progress, { succeeded: false, complaint: causeOf(error) });
      })
      .finally(() => {
        input.end();
        this.context.finish();
      });
  }

  async read(message: unknown): Promise<void> {
    const { dialogue, context } = this;
    const { id, method, params } = (message ?? {}) as IncomingMessage;
    // Updates are read here, in their order and whatever their shape. Those before any prompt replay the history.
    if (method === 'session/update' && context.progress.turnStarted)
      context.advance(() => dialogue.reader.readUpdate(params?.update, context.progress));
    else if (method === 'session/update' && this.isSessionOpen)
      dialogue.reader.readCommandReply(params?.update, context.progress);
    if (id === undefined && method !== '$/cancel_request') return;
    this.incoming?.enqueue(message as AnyMessage);
    // Lets the SDK act on it before the next line, or the harness's exit, is seen.
    await nextTurnOfLoop();
  }

  private async converse(agent: ClientContext): Promise<void> {
    const { dialogue, context } = this;
    const { protocolVersion } = await agent.request('initialize', {
      protocolVersion: PROTOCOL_VERSION,
      clientCapabilities: {},
    });
    if (protocolVersion !== PROTOCOL_VERSION)
      throw new Error(`It speaks version ${protocolVersion} of ACP, and Bindery speaks ${PROTOCOL_VERSION}.`);
    const sessionId = await this.openSession(agent);
    if (typeof sessionId !== 'string') throw new Error('Its answer names no conversation.');
    for (const option of dialogue.options ?? [])
      await agent.request('session/set_config_option', { sessionId, ...option });
    this.isSessionOpen = true;
    for (const text of dialogue.commands ?? [])
      await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
    context.advance(() => {
      Object.assign(context.progress, { sessionId, turnStarted: true });
      return [];
    });
    await this.prompt(agent, sessionId, asPlainPrompt(context.prompt));
    while (this.untoldDenials.length && context.progress.succeeded) {
      const denials = this.untoldDenials.splice(0).join('\n');
      await this.prompt(agent, sessionId, `${denials}\nGo on with that in mind, and end with your whole answer.`);
    }
  }

  private async openSession(agent: ClientContext): Promise<unknown> {
    const { cwd, resume, mcpServers = [] } = this.dialogue;
    const place = { cwd, mcpServers: [...mcpServers] };
    if (!resume) return (await agent.request<NewSessionResponse>('session/new', place)).sessionId;
    const earlier = { ...place, sessionId: resume.sessionId };
    try {
      if (resume.fork) return (await agent.request<NewSessionResponse>('session/fork', earlier)).sessionId;
      await agent.request('session/load', earlier);
      return resume.sessionId;
    } catch (error) {
      throw new Error(`The history could not be loaded: ${causeOf(error)}`, { cause: error });
    }
  }

  private async prompt(agent: ClientContext, sessionId: string, text: string): Promise<void> {
    const { progress } = this.context;
    progress.succeeded = false;
    let stopReason: unknown;
    try {
      ({ stopReason } = await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] }));
    } catch (error) {
      if (error instanceof RequestError && error.code === METHOD_NOT_FOUND) progress.turnStarted = progress.delivered;
      progress.complaint = causeOf(error);
    }
    this.context.advance(() => this.dialogue.reader.endTurn(stopReason, progress));
  }

  /** An "always" option may write the user's files, so it is never chosen. */
  private async decide(
    { toolCall, options }: RequestPermissionRequest,
    withdrawn: AbortSignal,
  ): Promise<RequestPermissionResponse> {
    const question = this.dialogue.reader.questionOf(toolCall);
    const optionOf = (kind: string) => options.find((option) => option.kind === kind);
    if (optionOf('allow_once')) {
      const verdict = await this.context.ask(question, withdrawn);
      const option = optionOf(verdict.allowed ? 'allow_once' : 'reject_once');
      if (!verdict.allowed && this.dialogue.explainsDenials && !withdrawn.aborted)
        this.untoldDenials.push(
          `About ${question.tool} (${question.subject.slice(0, MAX_QUOTED_SUBJECT)}): ${verdict.message}`,
        );
      if (option) return { outcome: { outcome: 'selected', optionId: option.optionId } };
    } else {
      const fix = `The harness offered no way to allow it just once. ${question.fix}`;
      this.context.progress.denials.push({ tool: question.tool, subject: question.subject, fix });
    }
    return { outcome: { outcome: 'cancelled' } };
  }
}
