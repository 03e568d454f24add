// One turn, in the streaming format of each model API.

/** What the model says next. `input` is a tool's arguments, or for Codex its script. */
export type ModelTurn =
  { readonly text: string } | { readonly tool: string; readonly input: unknown } | { readonly status: number };

type ModelReply = Exclude<ModelTurn, { status: number }>;

const named = (events: readonly (Record<string, unknown> & { type: string })[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

function anthropicStream(turn: ModelReply, id: string): string {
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

function openAiStream(turn: ModelReply, id: string): string {
  const item =
    'tool' in turn
      ? { type: 'custom_tool_call', call_id: `call_${id}`, namespace: 'functions', name: turn.tool, input: turn.input }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn.text }] };
  return named([
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ]);
}

function chatStream(turn: ModelReply, id: string): string {
  const calls = 'tool' in turn;
  const delta = calls
    ? {
        tool_calls: [
          {
            index: 0,
            id: `call_${id}`,
            type: 'function',
            function: { name: turn.tool, arguments: JSON.stringify(turn.input) },
          },
        ],
      }
    : { content: turn.text };
  const choices = [
    { delta: { role: 'assistant', ...delta }, finish_reason: null },
    { delta: {}, finish_reason: calls ? 'tool_calls' : 'stop' },
  ];
  const chunks = choices.map((choice) =>
    JSON.stringify({
      id,
      object: 'chat.completion.chunk',
      created: 1,
      model: 'stand-in',
      choices: [{ index: 0, ...choice }],
    }),
  );
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}

function geminiStream(turn: ModelReply): string {
  const part = 'tool' in turn ? { functionCall: { name: turn.tool, args: turn.input } } : { text: turn.text };
  return `data: ${JSON.stringify({ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] })}\n\n`;
}

export const MODEL_STREAMS = new Map([
  ['/v1/messages', anthropicStream],
  ['/v1/responses', openAiStream],
  ['streamGenerateContent', geminiStream],
  ['/v1/chat/completions', chatStream],
]);
