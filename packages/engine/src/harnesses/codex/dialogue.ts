// One turn through `codex app-server`, which speaks JSON-RPC in lines.
import { asString, asTable, asText, dig, type Table } from '../../files/values';
import type { DialogueStep, LineDialogue, PermissionQuestion, PermissionVerdict } from '../dialogue';
import type { Progress, Run } from '../harness';
import { noticeEvent } from '../progress';
import { approvalOf } from './approvals';
import { readEvent } from './events';
import { INITIALIZE, nextMessages, threadIdIn, type ThreadOptions } from './handshake';
import { asExecEvent, fatalWarningIn } from './notifications';

const METHOD_NOT_FOUND = -32601;
const REASON_ID = 'reason:';

function refuse(id: unknown, method: string): DialogueStep {
  const reply =
    method === 'mcpServer/elicitation/request'
      ? { result: { action: 'decline', content: null } }
      : { error: { code: METHOD_NOT_FOUND, message: 'Bindery cannot answer this request.' } };
  return { send: [{ id, ...reply }], outputs: [noticeEvent(`Codex sent ${method}, which Bindery cannot answer.`)] };
}

class AppServerDialogue implements LineDialogue {
  readonly protocol = 'lines';
  private prompt = '';
  private threadId: string | undefined;
  private isOver = false;
  /** The calls under way in any thread. A request for approval names one, and does not repeat it. */
  private readonly calls = new Map<unknown, Table>();

  constructor(
    private readonly run: Pick<Run, 'host' | 'dialogue'>,
    private readonly options: ThreadOptions,
  ) {}

  open(prompt: string): readonly unknown[] {
    this.prompt = prompt;
    return [INITIALIZE];
  }

  read(value: unknown, progress: Progress): DialogueStep {
    const message = asTable(value);
    const { id, params } = message;
    const method = asString(message.method);
    if (this.isOver) return {};
    if (method === undefined) return typeof id === 'string' ? this.readReply(id, message, progress) : {};
    if (id !== undefined) return this.readRequest(id, method, asTable(params), progress);
    return this.readNotification(method, asTable(params), progress);
  }

  private fail(progress: Progress, complaint: string): DialogueStep {
    progress.complaint = complaint;
    return { isOver: (this.isOver = true) };
  }

  private readReply(id: string, { result, error }: Table, progress: Progress): DialogueStep {
    const complaint = error ? (asString(dig(error, 'message')) ?? `${id} failed.`) : undefined;
    if (id.startsWith(REASON_ID))
      return {
        outputs: complaint ? [noticeEvent(`The reason for a denial did not reach the model: ${complaint}`)] : [],
      };
    if (complaint !== undefined) return this.fail(progress, complaint);
    if (id === 'turn/start') {
      this.noteTurnStart(progress);
      return {};
    }
    this.threadId ??= threadIdIn(result);
    const send = nextMessages(id, result, this.options, this.prompt);
    return send.length ? { send } : this.fail(progress, `Its reply to ${id} names no thread.`);
  }

  /** A thread without a turn is not saved, so it is no session to resume. */
  private noteTurnStart(progress: Progress): void {
    progress.turnStarted = true;
    progress.sessionId = this.threadId;
  }

  private readRequest(id: unknown, method: string, params: Table, progress: Progress): DialogueStep {
    const approval = approvalOf(this.run.host, method, params, this.calls.get(params.itemId) ?? {});
    if (!approval) return refuse(id, method);
    if (this.calls.has(params.itemId)) (progress.judgedCalls ??= new Set()).add(params.itemId);
    const key = asText(id);
    const answer = (verdict: PermissionVerdict) =>
      verdict.allowed
        ? [{ id, result: approval.allow }]
        : [...this.giveReason(key, params, approval.question, verdict.message), { id, result: approval.deny }];
    return { ask: { key, question: approval.question, answer } };
  }

  /** A reply has no place for a reason, so it becomes a message. Only the main thread takes one. */
  private giveReason(key: string, params: Table, { tool }: PermissionQuestion, reason: string): Table[] {
    if (this.run.dialogue !== 'ask') return [];
    const { threadId } = this;
    const text = `${params.threadId === threadId ? 'About your' : "About a subagent's"} call of ${tool}: ${reason}`;
    const items = [{ type: 'message', role: 'user', content: [{ type: 'input_text', text }] }];
    return [{ id: REASON_ID + key, method: 'thread/inject_items', params: { threadId, items } }];
  }

  private readNotification(method: string, params: Table, progress: Progress): DialogueStep {
    if (method === 'serverRequest/resolved') return { withdrawn: asText(params.requestId) };
    const fatal = fatalWarningIn(method, params);
    if (fatal) return this.fail(progress, fatal);
    const item = asTable(params.item);
    if (method === 'item/started') this.calls.set(item.id, item);
    const isOfSubagent = this.threadId && params.threadId && params.threadId !== this.threadId;
    const outputs = isOfSubagent ? [] : readEvent(asExecEvent(method, params), progress, '');
    if (method === 'item/completed' && this.calls.delete(item.id)) progress.judgedCalls?.delete(item.id);
    if (isOfSubagent) return {};
    if (/^(turn|item)\//.test(method)) this.noteTurnStart(progress);
    return { outputs, isOver: (this.isOver = method === 'turn/completed') };
  }
}

export const startDialogue = (run: Pick<Run, 'host' | 'dialogue'>, options: ThreadOptions): LineDialogue =>
  new AppServerDialogue(run, options);
