// The app server's requests for approval, as questions.
import { readText } from '../../files/text';
import { asList, asString, asTable, asText, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { PermissionQuestion, ProposedChange } from '../dialogue';
import { MCP_FIX, SANDBOX_FIX } from './events';

export interface Approval {
  readonly question: PermissionQuestion;
  /** The results to reply with. Neither outlasts the turn or amends a policy. */
  readonly allow: Table;
  readonly deny: Table;
}

const DECISIONS = { allow: { decision: 'accept' }, deny: { decision: 'decline' } };

/** These do not change what a call does. Any other field is shown, even one that a later Codex adds. */
const BOOKKEEPING =
  /^(threadId|turnId|itemId|approvalId|startedAtMs|reason|command|commandActions|availableDecisions|proposed\w+)$/;
const USUAL: Table = { kind: 'command', environmentId: 'local' };

function effectsOf(params: Table): string[] {
  return Object.entries(params)
    .filter(([name, value]) => value !== null && !BOOKKEEPING.test(name) && USUAL[name] !== value)
    .map(([name, value]) => `${name}: ${asString(value) ?? JSON.stringify(value, null, 2)}`);
}

const asDetail = (lines: readonly string[]) => lines.join('\n') || undefined;

/** For a file that is added or deleted, Codex's `diff` is its whole text. */
function describeChange(host: Host, change: unknown): { change: ProposedChange; effects: string[] } {
  const [path, diff] = [asText(dig(change, 'path')), asText(dig(change, 'diff'))];
  const kind = dig(change, 'kind', 'type');
  if (kind === 'delete') return { change: { path, before: diff, after: '' }, effects: [`Deletes ${path}`] };
  if (kind === 'add') {
    // Adding a file overwrites one that is there.
    const before = host.stat(path) ? asString(readText(host, path)) : null;
    return {
      change: { path, before: before ?? null, after: diff },
      effects: before === null ? [] : [`Replaces ${path}`],
    };
  }
  const target = asString(dig(change, 'kind', 'move_path'));
  if (!target) return { change: { path, diff }, effects: [] };
  const note = `\n\nMoved to: ${target}`;
  return {
    change: { path, diff: diff.endsWith(note) ? diff.slice(0, -note.length) : diff },
    effects: [`Moves ${path} to ${target}${host.stat(target) ? ', and replaces that file' : ''}`],
  };
}

function fileChangeApproval(host: Host, params: Table, item: Table): Approval | undefined {
  const described = asList(item.changes).map((change) => describeChange(host, change));
  if (!described.length) return undefined;
  const changes = described.map(({ change }) => change);
  const question = {
    tool: 'apply_patch',
    kind: 'change',
    subject: changes.map(({ path }) => path).join(', '),
    detail: asDetail([...described.flatMap(({ effects }) => effects), ...effectsOf(params)]),
    reason: asString(params.reason),
    changes,
    fix: SANDBOX_FIX,
  } as const;
  return { question, ...DECISIONS };
}

/** Any other elicitation is a server's own form or login, which a yes cannot fill in. */
function toolCallApproval(params: Table): Approval | undefined {
  const meta = asTable(params._meta);
  if (meta.codex_approval_kind !== 'mcp_tool_call') return undefined;
  const name = asString(meta.tool_name);
  const message = asString(params.message);
  const question = {
    tool: `mcp__${asText(params.serverName)}__${name ?? 'unknown'}`,
    kind: 'other',
    subject: name ? '' : (message ?? ''),
    detail: JSON.stringify(meta.tool_params ?? {}, null, 2),
    reason: message,
    fix: MCP_FIX,
  } as const;
  return { question, allow: { action: 'accept', content: {} }, deny: { action: 'decline', content: null } };
}

/** Undefined for a request that cannot be put to the user. `item` is the call that it is about, if that is known. */
export function approvalOf(host: Host, method: string, params: Table, item: Table): Approval | undefined {
  if (method === 'mcpServer/elicitation/request') return toolCallApproval(params);
  const [, kind] = /^item\/(.+)\/requestApproval$/.exec(method) ?? [];
  if (!kind) return undefined;
  if (kind === 'fileChange') return fileChangeApproval(host, params, item);
  const subject = asString(params.command) ?? asString(item.command) ?? '';
  const common = { subject, detail: asDetail(effectsOf(params)), reason: asString(params.reason), fix: SANDBOX_FIX };
  if (kind === 'commandExecution') return { question: { ...common, tool: 'shell', kind: 'command' }, ...DECISIONS };
  if (kind !== 'permissions') return { question: { ...common, tool: kind, kind: 'other' }, ...DECISIONS };
  return {
    question: { ...common, tool: 'request_permissions', kind: 'other', subject: 'Wider access until this turn ends' },
    allow: { permissions: params.permissions, scope: 'turn' },
    deny: { permissions: {}, scope: 'turn' },
  };
}
