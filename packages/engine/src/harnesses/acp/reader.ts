// Reads what an agent reports over ACP. Only text is read: thoughts, plans, images and usage are skipped.
import type { Output } from '@bindery/schema';
import { asString, asTable, asText, dig, type Table } from '../../files/values';
import type { AcpReader } from '../dialogue';
import type { Progress } from '../harness';
import { extendResult, messageEvent, noticeEvent, toolCallEvent, toolResultEvent } from '../progress';
import { type AcpCall, questionOf, textsIn } from './question';

/** Beyond this many unfinished calls, the oldest is forgotten. Its result is still published. */
const MAX_OPEN_CALLS = 1000;

/** What ACP leaves to each harness. */
export interface AcpDialect {
  /** How to allow a call beforehand. */
  readonly fix: string;
  /** Matches the result of a call that the harness's own rules refused. */
  readonly refusal: RegExp;
  /** ACP gives a call a kind and a title, and no name. */
  toolOf(call: Table): string | undefined;
  /** For a harness that sends words of its own as if the model had said them. */
  remarkIn?(text: string): 'notice' | 'error' | undefined;
  readCommandReply?(text: string, progress: Progress): void;
}

interface OpenCall extends AcpCall {
  readonly isPublished?: boolean;
  readonly wasAsked?: boolean;
}

export function startAcpReader(dialect: AcpDialect): AcpReader {
  const calls = new Map<string, OpenCall>();
  let isSpeaking = false;

  function remember(update: Table, more?: Partial<OpenCall>): OpenCall {
    const id = asText(update.toolCallId);
    const known = calls.get(id);
    const tool = known?.tool ?? (dialect.toolOf(update) || asString(update.kind) || 'unknown');
    const call = { ...known, tool, input: { ...known?.input, ...asTable(update.rawInput) }, ...more };
    calls.set(id, call);
    if (calls.size > MAX_OPEN_CALLS) calls.delete(calls.keys().next().value ?? id);
    return call;
  }

  /** An answer arrives in pieces, across which a secret could slip through, so it is published whole. */
  function endMessage({ result }: Progress): Output[] {
    const outputs = isSpeaking && result ? [messageEvent(result)] : [];
    isSpeaking = false;
    return outputs;
  }

  function readText(text: string, progress: Progress): Output[] {
    // A remark comes in one piece, and never in the middle of an answer.
    const remark = isSpeaking ? undefined : dialect.remarkIn?.(text);
    if (remark === 'error') progress.complaint = text;
    if (remark) return [noticeEvent(text)];
    if (!isSpeaking) progress.result = undefined;
    isSpeaking = progress.delivered = true;
    progress.complaint = undefined;
    extendResult(progress, text);
    return [];
  }

  function readCall(update: Table, progress: Progress): Output[] {
    const id = asText(update.toolCallId);
    const outputs = endMessage(progress);
    const call = remember(update);
    const { tool, input } = call;
    progress.delivered = true;
    // A call may be announced while the model is still writing its input.
    if (!call.isPublished && (update.status ?? 'pending') !== 'pending') {
      outputs.push(toolCallEvent(id, tool, Object.keys(input).length ? input : { title: asString(update.title) }));
      remember(update, { isPublished: true });
    }
    if (update.status !== 'completed' && update.status !== 'failed') return outputs;
    calls.delete(id);
    const text = textsIn(update.content).join('\n') || asString(dig(update, 'rawOutput', 'message'));
    if (update.status === 'failed' && !call.wasAsked && dialect.refusal.test(text ?? '')) {
      const subject = asString(input.command ?? input.filePath ?? input.path);
      progress.denials.push({ tool, subject, fix: dialect.fix });
    }
    return [...outputs, toolResultEvent(id, update.status === 'completed', text)];
  }

  return {
    readUpdate(value, progress) {
      const update = asTable(value);
      const kind = update.sessionUpdate;
      if (kind === 'tool_call' || kind === 'tool_call_update') return readCall(update, progress);
      const text = kind === 'agent_message_chunk' && asString(dig(update, 'content', 'text'));
      return text ? readText(text, progress) : [];
    },
    readCommandReply: (update, progress) =>
      dialect.readCommandReply?.(asText(dig(update, 'content', 'text')), progress),
    questionOf(value) {
      const request = asTable(value);
      return questionOf(request, remember({ ...request, rawInput: undefined }, { wasAsked: true }), dialect.fix);
    },
    endTurn(stopReason, progress) {
      if (stopReason !== 'end_turn')
        progress.complaint ??= `its turn stopped with ${asString(stopReason) ?? 'no reason'}`;
      progress.succeeded = progress.delivered && progress.complaint === undefined;
      return endMessage(progress);
    },
  };
}
