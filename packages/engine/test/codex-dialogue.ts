import { newProgress } from '../src';
import { explained } from './ask';

export const notify = (method, params) => ({ method, params: { threadId: 's', ...params } });
export const request = (id, method, params = {}) => ({ id, ...notify(method, params) });

export const HANDSHAKE = [
  { id: 'initialize', result: {} },
  { id: 'thread/start', result: { thread: { id: 's' } } },
  { id: 'turn/start', result: {} },
];

const changes = ['add', 'delete', 'update'].map((type) => ({ path: '/p', diff: 'd', kind: { type, move_path: '/q' } }));

/** What the app server says in a run, with every kind of message that the dialogue reads. */
export const CODEX_DIALOGUE = [
  ...HANDSHAKE,
  notify('configWarning', { summary: 's', details: 'd' }),
  notify('warning', { message: 'w' }),
  notify('error', { error: { message: 'e', additionalDetails: 'd' } }),
  request(0, 'item/commandExecution/requestApproval', { itemId: '0', command: 'c', cwd: '/', reason: 'r' }),
  notify('serverRequest/resolved', { requestId: 0 }),
  notify('item/started', { item: { id: '1', type: 'fileChange', changes } }),
  request(1, 'item/fileChange/requestApproval', { itemId: '1', reason: 'r' }),
  { id: 'reason:1', error: { message: 'e' } },
  notify('item/completed', { item: { id: '1', type: 'fileChange', status: 'declined', changes } }),
  request(2, 'item/permissions/requestApproval', { permissions: { network: { enabled: true } } }),
  request(3, 'mcpServer/elicitation/request', {
    serverName: 'a',
    message: 'm',
    _meta: { codex_approval_kind: 'mcp_tool_call', tool_name: 't', tool_params: { a: 'b' } },
  }),
  notify('item/completed', {
    item: { id: '2', type: 'commandExecution', status: 'failed', command: 'c', exitCode: null },
  }),
  notify('item/completed', { item: { id: '3', type: 'agentMessage', text: 'r' } }),
  notify('turn/completed', { turn: { status: 'completed', error: { message: 'e' } } }),
];

export const { projectInto: planCodex } = explained({ harness: 'codex' });

export function talkWithCodex(messages) {
  const { dialogue } = planCodex('/run', { dialogue: 'ask' });
  const progress = newProgress();
  dialogue.open('Go');
  const steps = messages.map((message) => dialogue.read(message, progress));
  return { ...progress, steps };
}
