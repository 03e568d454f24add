import { expect, test } from 'vitest';
import { explained } from './ask';
import { CODEX_DIALOGUE, HANDSHAKE, notify, planCodex, request, talkWithCodex } from './codex-dialogue';

const stepFor = (message) => talkWithCodex([...HANDSHAKE, message]).steps.at(-1);

test('an allowance is for one call, and a denial that was asked about is left to the caller to record', () => {
  const { steps, ...progress } = talkWithCodex(CODEX_DIALOGUE);
  expect(progress).toMatchObject({ sessionId: 's', succeeded: true, result: 'r', denials: [{ tool: 'shell' }] });
  expect(steps.flatMap(({ ask }) => ask?.answer({ allowed: true }) ?? [])).toEqual([
    { id: 0, result: { decision: 'accept' } },
    { id: 1, result: { decision: 'accept' } },
    { id: 2, result: { permissions: { network: { enabled: true } }, scope: 'turn' } },
    { id: 3, result: { action: 'accept', content: {} } },
  ]);
  expect(steps.flatMap(({ withdrawn }) => withdrawn ?? [])).toEqual(['0']);
});

test('a question shows all that widens a command, even a field that is new', () => {
  const wider = {
    networkApprovalContext: { host: 'example.test' },
    additionalPermissions: { write: ['/w'] },
    asRoot: true,
  };
  const { detail } = stepFor(request(0, 'item/commandExecution/requestApproval', { command: 'c', ...wider })).ask
    .question;
  expect(detail).toMatch(/example\.test[^]*\/w[^]*asRoot: true/);
});

test.each([
  ['item/tool/requestUserInput', { error: { code: -32601 } }],
  ['item/fileChange/requestApproval', { error: { code: -32601 } }],
  ['mcpServer/elicitation/request', { result: { action: 'decline' } }],
])('%s with nothing to show the user is refused at once', (method, reply) => {
  expect(stepFor(request(7, method)).send).toMatchObject([{ id: 7, ...reply }]);
});

test("the end of a subagent's turn ends nothing", () => {
  expect(stepFor(notify('turn/completed', { threadId: 'other', turn: { status: 'completed' } }))).toEqual({});
});

test('an error in the handshake ends it before the turn', () => {
  const { steps, complaint, turnStarted } = talkWithCodex([
    HANDSHAKE[0],
    { id: 'thread/start', error: { message: 'No' } },
  ]);
  expect([steps[1].isOver, complaint, turnStarted]).toEqual([true, 'No', undefined]);
});

test("the user's arguments go to the app server if it takes them, and otherwise to exec", () => {
  const { plan } = planCodex('/run', { extraArgs: ['-m', 'big', '--sandbox=read-only', '-ca=1'] });
  expect(plan.args).toEqual(['app-server', '-c', 'a=1']);
  expect(JSON.parse(plan.input[2]).params).toEqual({ model: 'big', sandbox: 'read-only' });
  const extraArgs = ['--image=private.png'];
  expect(planCodex('/run', { extraArgs }).plan.args[0]).toBe('exec');
  expect(planCodex('/run', { extraArgs, dialogue: 'ask' }).refusal.message).toMatch(/does not take --image\.$/);
});

test('a flag that exec always gets is not given twice, and does not rule out the app server', () => {
  const extraArgs = ['--skip-git-repo-check', '--json'];
  expect(planCodex('/run', { extraArgs }).plan.args).toEqual(['app-server']);
  expect(planCodex('/run', { extraArgs, dialogue: 'none' }).plan.args.join(' ')).toBe(
    'exec --json --skip-git-repo-check -- -',
  );
});

test('a key that only exec reads keeps a launch on exec', () => {
  expect(explained({ harness: 'codex', env: { CODEX_API_KEY: 'dummy' } }).view.plan.args[0]).toBe('exec');
});
