// One turn, in the streaming format of each model API.

/** What the model reports of a request. `input` excludes the cached tokens. */
export interface ModelTokenUsage {
  readonly input: number;
  readonly cached: number;
  readonly output: number;
}

type ModelAction = { readonly text: string } | { readonly tool: string; readonly input: unknown };

/** `input` is a tool's arguments, or for Codex its script. `preface` is a block of text before the rest. */
type ModelReply = ModelAction & { readonly preface?: string; readonly tokens?: ModelTokenUsage };

/** What the model says next. */
export type StandInModelReply = ModelReply | { readonly status: number };

const named = (events: readonly (Record<string, unknown> & { type: string })[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

const actionsOf = (turn: ModelReply): ModelAction[] => (turn.preface ? [{ text: turn.preface }, turn] : [turn]);

function anthropicStream(turn: ModelReply, id: string): string {
  const { input = 1, cached, output = 1 } = turn.tokens ?? {};
  const usage = { input_tokens: input, cache_read_input_tokens: cached, output_tokens: 1 };
  const blocks = actionsOf(turn).flatMap((action, index) => [
    {
      type: 'content_block_start',
      index,
      content_block:
        'tool' in action
          ? { type: 'tool_use', id: `toolu_${id}`, name: action.tool, input: {} }
          : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index,
      delta:
        'tool' in action
          ? { type: 'input_json_delta', partial_json: JSON.stringify(action.input) }
          : { type: 'text_delta', text: action.text },
    },
    { type: 'content_block_stop', index },
  ]);
  return named([
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: 'stand-in', content: [], usage },
    },
    ...blocks,
    {
      type: 'message_delta',
      delta: { stop_reason: 'tool' in turn ? 'tool_use' : 'end_turn' },
      usage: { ...usage, output_tokens: output },
    },
    { type: 'message_stop' },
  ]);
}

function openAiStream(turn: ModelReply, id: string): string {
  const { tokens } = turn;
  const items = actionsOf(turn).map((action) =>
    'tool' in action
      ? {
          type: typeof action.input === 'string' ? 'custom_tool_call' : 'function_call',
          call_id: `call_${id}`,
          namespace: /^(.*)\./.exec(action.tool)?.[1] ?? 'functions',
          name: action.tool.replace(/^.*\./, ''),
          ...(typeof action.input === 'string' ? { input: action.input } : { arguments: JSON.stringify(action.input) }),
        }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: action.text }] },
  );
  const usage = tokens && {
    input_tokens: tokens.input + tokens.cached,
    input_tokens_details: { cached_tokens: tokens.cached },
    output_tokens: tokens.output,
    total_tokens: tokens.input + tokens.cached + tokens.output,
  };
  return named([
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id, usage } },
  ]);
}

function chatStream(turn: ModelReply, id: string): string {
  const { tokens } = turn;
  const deltas = actionsOf(turn).map((action) =>
    'tool' in action
      ? {
          tool_calls: [
            {
              index: 0,
              id: `call_${id}`,
              type: 'function',
              function: { name: action.tool, arguments: JSON.stringify(action.input) },
            },
          ],
        }
      : { content: action.text },
  );
  const usage = tokens && {
    prompt_tokens: tokens.input + tokens.cached,
    prompt_tokens_details: { cached_tokens: tokens.cached },
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.cached + tokens.output,
  };
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: 'tool' in turn ? 'tool_calls' : 'stop' }], usage },
  ].map((chunk) => JSON.stringify({ id, object: 'chat.completion.chunk', created: 1, model: 'stand-in', ...chunk }));
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}

function geminiStream(turn: ModelReply): string {
  const { tokens } = turn;
  const parts = actionsOf(turn).map((action) =>
    'tool' in action ? { functionCall: { name: action.tool, args: action.input } } : { text: action.text },
  );
  const usageMetadata = tokens && {
    promptTokenCount: tokens.input + tokens.cached,
    cachedContentTokenCount: tokens.cached,
    candidatesTokenCount: tokens.output,
    totalTokenCount: tokens.input + tokens.cached + tokens.output,
  };
  const candidates = [{ content: { role: 'model', parts }, finishReason: 'STOP' }];
  return `data: ${JSON.stringify({ candidates, usageMetadata })}\n\n`;
}

export const STAND_IN_MODEL_APIS = new Map([
  ['/v1/messages', anthropicStream],
  ['/v1/responses', openAiStream],
  ['streamGenerateContent', geminiStream],
  ['/v1/chat/completions', chatStream],
]);
