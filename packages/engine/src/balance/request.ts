import { asList, isTable } from '../files/values';

/** What the model reads of a request. */
export interface ReadRequest {
  /** Each block of the prompt and the messages. */
  readonly blocks: readonly string[];
  /** Each tool's definition, as JSON. */
  readonly tools: readonly { readonly name: string; readonly text: string }[];
}

/** The fields that hold them, in the four model APIs. The rest are settings and ids. */
const READ_FIELDS = ['system', 'instructions', 'systemInstruction', 'messages', 'input', 'contents', 'tools'];
const LABELS = new Set(['id', 'type', 'role', 'cache_control']);

function stringsIn(value: unknown, skipped?: ReadonlySet<string>): string[] {
  if (typeof value === 'string') return [value];
  const children = isTable(value)
    ? Object.entries(value).flatMap(([key, child]) => (skipped?.has(key) ? [] : [child]))
    : asList(value);
  return children.flatMap((child) => stringsIn(child, skipped));
}

/** All the text of a request's JSON body. */
export const requestText = (body: string): string => stringsIn(JSON.parse(body)).join('\n');

export function readRequest(body: string, isServerTool: (name: string) => boolean): ReadRequest {
  const tools: { name: string; text: string }[] = [];
  // A built-in tool stays among the blocks, since its description may list skills or subagents.
  const request: unknown = JSON.parse(body, (_, value: unknown) => {
    const isTool = isTable(value) && ['input_schema', 'parameters', 'parametersJsonSchema'].some((key) => key in value);
    if (!isTool || typeof value.name !== 'string' || !isServerTool(value.name)) return value;
    tools.push({ name: value.name, text: JSON.stringify(value) });
    return undefined;
  });
  const fields = isTable(request) ? READ_FIELDS.map((field) => request[field]) : [];
  return { blocks: stringsIn(fields, LABELS), tools };
}
