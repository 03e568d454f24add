// The requests that take Codex's app server from its start to a running turn.
import { asString, asTable, dig, mapValues, type Table } from '../../files/values';
import type { CodexConfig } from './config';

export interface ThreadOptions {
  readonly developerInstructions?: string;
  readonly model?: string;
  readonly sandbox?: string;
  readonly ephemeral?: boolean;
  readonly resume?: { readonly threadId: string; readonly config: CodexConfig };
}

/** A request's id is its method, so a reply says what it answers. */
const request = (method: string, params: Table) => ({ id: method, method, params });

export const INITIALIZE = request('initialize', {
  clientInfo: { name: 'bindery', version: '1' },
  capabilities: { experimentalApi: true },
});

/** Either setting chooses the sandbox, and the stronger layer wins. Without both, a project's trust decides. */
function sandboxOf(current: Table, { layers, trust }: CodexConfig): Table {
  const strongest = layers.findLast(({ values }) => values.default_permissions ?? values.sandbox_mode);
  const isNamed = current.default_permissions && (!current.sandbox_mode || strongest?.values.default_permissions);
  if (isNamed) return { permissions: current.default_permissions };
  return { sandbox: current.sandbox_mode ?? (trust ? 'workspace-write' : 'read-only') };
}

/** Left to itself, a resumed thread keeps its earlier folder, model and permissions, even if those were wider. */
function resumeRequest(
  { resume, sandbox, ...options }: Required<Pick<ThreadOptions, 'resume'>> & ThreadOptions,
  current: Table,
) {
  const { threadId, config } = resume;
  return request('thread/resume', {
    threadId,
    excludeTurns: true,
    cwd: config.cwd,
    modelProvider: current.model_provider ?? 'openai',
    approvalPolicy: current.approval_policy ?? (config.trust === 'untrusted' ? 'untrusted' : 'on-request'),
    approvalsReviewer: current.approvals_reviewer ?? 'user',
    ...(sandbox ? { sandbox } : sandboxOf(current, config)),
    ...options,
  });
}

export const threadIdIn = (result: unknown): string | undefined => asString(dig(result, 'thread', 'id'));

/** What to send once the request `answered` has succeeded. */
export function nextMessages(answered: string, result: unknown, options: ThreadOptions, prompt: string): Table[] {
  const { resume } = options;
  if (answered === 'initialize')
    return [
      { method: 'initialized' },
      // Given a `cwd`, thread/start would mark the project as trusted in config.toml. It takes the process's instead.
      resume ? request('config/read', { cwd: resume.config.cwd }) : request('thread/start', { ...options }),
    ];
  if (answered === 'config/read' && resume)
    return [resumeRequest({ ...options, resume }, asTable(dig(result, 'config')))];
  const threadId = threadIdIn(result);
  return threadId ? [request('turn/start', { threadId, input: [{ type: 'text', text: prompt }] })] : [];
}

/** The lines of a handshake, with a name in angle brackets for what is known only during the launch. */
export function previewHandshake(options: ThreadOptions): string[] {
  const config = mapValues(
    { model_provider: '', approval_policy: '', approvals_reviewer: '', sandbox_mode: '' },
    (_, name) => `<${name}>`,
  );
  const replies = { initialize: {}, 'config/read': { config }, 'thread/start': { thread: { id: '<thread>' } } };
  const later = Object.entries(replies).flatMap(([method, result]) =>
    nextMessages(method, result, options, '<prompt>'),
  );
  return [INITIALIZE, ...later].map((message) => JSON.stringify(message));
}
