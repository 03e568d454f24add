import { asList, asTable, isTable } from '../files/values';

/** What the model reads of a request. */
export interface ReadRequest {
  /** Each block of the prompt and the messages. */
  readonly blocks: readonly string[];
  /** Those of them that describe built-in tools. */
  readonly toolBlocks: readonly string[];
  /** The definition of each server's tool, as JSON. */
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
  const textOf = (fields: readonly string[]) => fields.flatMap((field) => stringsIn(asTable(request)[field], LABELS));
  return { blocks: textOf(READ_FIELDS), toolBlocks: textOf(['tools']), tools };
}
