// Turns ACP's session/request_permission into a question for the user.
import { asList, asString, asTable, asText, dig, type Table, unique } from '../../files/values';
import type { PermissionQuestion, ProposedChange } from '../dialogue';

/** What has been heard of a tool call. A request for permission repeats only some of it. */
export interface AcpCall {
  readonly tool: string;
  readonly input: Table;
}

export const textsIn = (content: unknown): string[] =>
  asList(content).flatMap((part) => asString(dig(part, 'content', 'text')) ?? []);

const asDetail = (input: Table) => (Object.keys(input).length ? JSON.stringify(input, null, 2) : undefined);

const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('\n') || undefined;

/** A harness's own diff is preferred, since the texts beside it may be fragments of the file. */
function changesIn({ rawInput, content }: Table): ProposedChange[] {
  const { diff, fileName, filepath, files } = asTable(rawInput);
  const fromDiff = (path: unknown, text: unknown) =>
    typeof path === 'string' && typeof text === 'string' && /^@@ /m.test(text)
      ? [{ path, diff: text.slice(text.search(/^@@ /m)) }]
      : [];
  if (asList(files).length) {
    // A move or an empty file has no hunk to show, so such a call is shown whole.
    const each = asList(files).flatMap((file) =>
      dig(file, 'movePath') ? [] : fromDiff(dig(file, 'filePath'), dig(file, 'patch')),
    );
    return each.length === asList(files).length ? each : [];
  }
  const own = fromDiff(fileName ?? filepath, diff);
  if (own.length) return own;
  return asList(content)
    .map(asTable)
    .flatMap(({ type, path, oldText, newText }) =>
      type === 'diff' && typeof path === 'string' && typeof newText === 'string'
        ? { path, before: asString(oldText) || null, after: newText }
        : [],
    );
}

export function questionOf(request: Table, { tool, input }: AcpCall, fix: string): PermissionQuestion {
  const title = asText(request.title);
  const asked = asTable(request.rawInput);
  const texts = textsIn(request.content);
  const changes = request.kind === 'edit' ? changesIn(request) : [];
  if (changes.length)
    return { tool, fix, kind: 'change', subject: unique(changes.map(({ path }) => path)).join('\n'), changes };

  const whole = { ...input, ...asked };
  const { command = request.rawInput === undefined ? title : undefined, description, ...rest } = whole;
  if (request.kind === 'execute' && typeof command === 'string' && command) {
    // `commands` is the command once more, in parts.
    const { commands: _parts, timeout: _timeout, ...effects } = rest;
    const detail = joined(asDetail(effects), ...texts);
    return { tool, fix, kind: 'command', subject: command, detail, reason: asString(description) };
  }
  // Two calls whose input is unknown may differ, so the id keeps one allowance from covering both.
  const unknown = `The harness did not send the whole input of this call (${asText(request.toolCallId)}).`;
  const isKnown = request.rawInput !== undefined || Object.keys(input).length > 0;
  return { tool, fix, kind: 'other', subject: title, detail: joined(isKnown ? asDetail(whole) : unknown, ...texts) };
}
