import { expect, test } from 'vitest';
import { rolloutOf } from '../src/harnesses/codex/rollouts';
import { ask, codesOf, HOME, memoryHost, ROOT } from './ask';

const folders = (count, root, name = 'x.js') =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${root}/d${index % 70}/e${index}/${name}`, 'x']));
const limitsIn = ({ diagnostics }) =>
  diagnostics.filter(({ code }) => code === 'limit-reached').map(({ severity }) => severity);

test("OpenCode's pattern over 6,000 folders says that it was cut", () => {
  const files = { ...folders(6000, ROOT), [`${ROOT}/opencode.json`]: '{"instructions": ["**/RULES.md"]}' };
  expect(limitsIn(ask({ harness: 'opencode', files }))).toEqual(['warning', 'info']);
});

test('a knowledge folder and a skills folder of 2,100 folders say that they were cut', () => {
  const knowledge = [{ id: 'kb', path: '~/kb', load: 'always', global: true }];
  expect(limitsIn(ask({ lists: { knowledge }, files: { ...folders(2100, '~/kb'), '~/kb/a.md': 'A' } }))).toEqual([
    'warning',
  ]);
  expect(limitsIn(ask({ harness: 'codex', files: folders(2100, '~/.codex/skills') }))).toEqual(['warning']);
});

test('a list of 2,000 skills is shortened to what Codex can take, and says how many it lacks', () => {
  const ids = Array.from({ length: 2000 }, (_, index) => `skill-${index}`);
  const files = Object.fromEntries(
    ids.map((id) => [`~/s/${id}/SKILL.md`, `---\nname: ${id}\ndescription: ${'long '.repeat(100)}\n---`]),
  );
  const view = ask({
    harness: 'codex',
    files,
    lists: { skills: ids.map((id) => ({ id, path: `~/s/${id}`, global: true })) },
  });
  const [{ count }] = view.omitted;
  expect(codesOf(view)).toEqual(['shortened']);
  expect(view.plan.text.match(/^- skill-/gm)).toHaveLength(2000 - count);
  expect(view.diagnostics[0].message).toContain('of them not at all');
});

test("only the start of Codex's rollout is read to learn whose it is", () => {
  const path = `${HOME}/.codex/sessions/2026/12/25/rollout-s.jsonl`;
  const whole = memoryHost({ [path]: `${JSON.stringify({ payload: { id: 's', cwd: ROOT } })}\n{}\n` });
  const readStart = (file, length) => whole.read(file).subarray(0, length);
  const onlyStart = { ...whole, readStart, read: () => ({ problem: 'unreadable', detail: 'is too large' }) };
  for (const host of [whole, onlyStart]) expect(rolloutOf(host, 's')).toMatchObject({ sessionId: 's', cwd: ROOT });
});
