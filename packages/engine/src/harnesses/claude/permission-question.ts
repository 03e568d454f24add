import { resolve } from 'node:path';
import { readText } from '../../files/text';
import { asString, asTable, asText, type Table } from '../../files/values';
import type { PermissionQuestion, ProposedChange } from '../dialogue';
import type { Run } from '../harness';

export const subjectOfCall = (input: Table): string | undefined =>
  asString(input.file_path ?? input.notebook_path ?? input.command ?? input.url ?? input.path);

export const howToAllow = (tool: string): string =>
  tool.startsWith('mcp__')
    ? `Set autoApprove: true on its tool entry, or add "${tool}" to the Profile's native.claude.permissions.allow.`
    : `Add a rule for ${tool} to the Profile's native.claude.permissions.allow, unless a deny rule refused it on purpose.`;

const asDetail = (input: Table) => (Object.keys(input).length ? JSON.stringify(input, null, 2) : undefined);

/** Undefined where the file does not show what the call would do. The whole call is then shown instead. */
function changeOf({ host, cwd }: Run, tool: string, input: Table): ProposedChange | undefined {
  if (tool !== 'Write' && tool !== 'Edit') return undefined;
  const path = resolve(cwd, asText(input.file_path));
  const before = host.stat(path) ? asString(readText(host, path)) : null;
  const [old, replacement] = tool === 'Write' ? [before ?? '', input.content] : [input.old_string, input.new_string];
  if (before === undefined || typeof old !== 'string' || typeof replacement !== 'string') return undefined;
  if (old === (before ?? '')) return { path, before, after: replacement };
  if (!old || !before?.includes(old)) return undefined;
  return { path, before, after: before[input.replace_all ? 'replaceAll' : 'replace'](old, () => replacement) };
}

export function questionOf(run: Run, request: Table): PermissionQuestion {
  const tool = asString(request.tool_name) ?? 'unknown';
  const input = asTable(request.input);
  const common = { tool, fix: howToAllow(tool), reason: asString(request.decision_reason) };
  if (tool === 'Bash') {
    const { command, description, timeout: _timeout, ...rest } = input;
    const reason = [asString(description), common.reason].filter(Boolean).join('\n') || undefined;
    return { ...common, kind: 'command', subject: asText(command), detail: asDetail(rest), reason };
  }
  const change = changeOf(run, tool, input);
  if (change) return { ...common, kind: 'change', subject: change.path, changes: [change] };
  return { ...common, kind: 'other', subject: subjectOfCall(input) ?? '', detail: asDetail(input) };
}
