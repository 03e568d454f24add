import type { Output } from '@bindery/schema';
import { asList, asString, asStrings, asTable, asText, dig, type Table } from '../../files/values';
import type { Harness, Progress } from '../harness';
import { toolCallEvent, noteServerDown, noticeEvent, toolResultEvent, messageEvent } from '../progress';
import { howToAllow, subjectOfCall } from './permission-question';

const textOf = (content: unknown): string =>
  asString(content) ??
  asList(content)
    .flatMap((part) => asString(dig(part, 'text')) ?? [])
    .join('\n');

function outputOf(role: unknown, block: Table): Output[] {
  if (block.type === 'text' && role === 'assistant') return [messageEvent(asString(block.text))];
  if (block.type === 'tool_use') return [toolCallEvent(asText(block.id), asText(block.name), block.input)];
  if (block.type === 'tool_result')
    return [toolResultEvent(asText(block.tool_use_id), block.is_error !== true, textOf(block.content))];
  return [];
}

const callOf = (tool: unknown, input: unknown) => ({
  tool: asString(tool) ?? 'unknown',
  subject: subjectOfCall(asTable(input)),
});

/** Claude Code tells of a denial at once, and again in a result that a cancelled launch never gets. */
function noteDenial(progress: Progress, { tool_use_id: id, tool_name: tool, tool_input: input }: Table): void {
  if (id !== undefined && progress.judgedCalls?.has(id)) return;
  (progress.judgedCalls ??= new Set()).add(id);
  const call = progress.calls.get(asText(id)) ?? callOf(tool, input);
  progress.denials.push({ ...call, fix: howToAllow(call.tool) });
}

function trackCall({ calls }: Progress, block: Table): void {
  if (block.type === 'tool_use') calls.set(asText(block.id), callOf(block.name, block.input));
  if (block.type === 'tool_result') calls.delete(asText(block.tool_use_id));
}

function readStart(event: Table, progress: Progress): void {
  progress.sessionId = asString(event.session_id);
  for (const { name, status, source } of asList(event.mcp_servers).map(asTable))
    // Claude Code does not wait for the user's own servers, so one of those may still be pending.
    if (source === 'dynamic' ? status !== 'connected' : status === 'failed' || status === 'needs-auth')
      noteServerDown(progress, name, asText(status));
}

function readResult(event: Table, progress: Progress): void {
  // An API error still has the subtype "success".
  progress.succeeded = event.is_error === false;
  if (progress.succeeded) progress.result = asString(event.result);
  else progress.complaint = asString(event.result) ?? (asStrings(event.errors).join(' ') || asString(event.subtype));
  for (const denial of asList(event.permission_denials)) noteDenial(progress, asTable(denial));
}

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  if (event.type === 'system' && event.subtype === 'init') readStart(event, progress);
  if (event.type === 'system' && event.subtype === 'api_retry')
    return [noticeEvent(`The model's API failed (${asString(event.error) ?? 'no answer'}). Retrying.`)];
  if (event.type === 'system' && event.subtype === 'permission_denied') noteDenial(progress, event);
  if (event.type === 'result') readResult(event, progress);
  if (event.type !== 'assistant' && event.type !== 'user') return [];

  const { model, content } = asTable(event.message);
  // Claude Code reports its own errors as messages from a "synthetic" model.
  if (model === '<synthetic>') return [noticeEvent(textOf(content))];
  if (event.type === 'assistant') progress.delivered = true;
  const blocks = asList(content).map(asTable);
  for (const block of blocks) trackCall(progress, block);
  return blocks.flatMap((block) => outputOf(event.type, block));
};
