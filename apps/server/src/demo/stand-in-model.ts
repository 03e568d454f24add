import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** What the model says next. `input` is a Claude tool's arguments, or the script for a Codex tool. */
export type Turn =
  { readonly text: string } | { readonly tool: string; readonly input: unknown } | { readonly status: number };

export type Responder = (request: string) => Turn | Promise<Turn>;

type Speech = Exclude<Turn, { status: number }>;

const named = (events: readonly (Record<string, unknown> & { type: string })[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

function anthropicStream(turn: Speech, id: string): string {
  const calls = 'tool' in turn;
  const usage = { input_tokens: 1, output_tokens: 1 };
  return named([
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: 'stand-in', content: [], usage },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: calls
        ? { type: 'tool_use', id: `toolu_${id}`, name: turn.tool, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: calls
        ? { type: 'input_json_delta', partial_json: JSON.stringify(turn.input) }
        : { type: 'text_delta', text: turn.text },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: calls ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]);
}

function openAiStream(turn: Speech, id: string): string {
  const item =
    'tool' in turn
      ? { type: 'custom_tool_call', call_id: `call_${id}`, namespace: 'functions', name: turn.tool, input: turn.input }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn.text }] };
  return named([
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ]);
}

const STREAMS = new Map([
  ['/v1/messages', anthropicStream],
  ['/v1/responses', openAiStream],
]);

/** Speaks the model APIs that harnesses call, on loopback. It sees request bodies and never a header. */
export async function startStandInModel(respond: Responder): Promise<{ url: string; close(): Promise<void> }> {
  let count = 0;
  const server = createServer((request, response) => {
    const stream = STREAMS.get(request.url?.split('?')[0] ?? '');
    const refuse = (status: number) =>
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end('{"error":{"message":"Refused by the stand-in model."}}');
    if (!stream) return void refuse(404);
    text(request)
      .then(respond)
      .then((turn) =>
        'status' in turn
          ? refuse(turn.status)
          : response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(turn, `msg_${++count}`)),
      )
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
