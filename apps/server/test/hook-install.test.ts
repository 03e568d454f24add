import fc from 'fast-check';
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { closeApp, openApp } from '../src/core/app';
import { installedHookCommand, addHookToSettings, removeHookFromSettings } from '../src/core/sessions/hook-entry';
import { installOrRemoveHook } from '../src/core/sessions/hook-install';
import { createHome } from './home';

const SETTINGS = '.claude/settings.json';
const COMMAND = 'exec /state/bindery-session-hook claude';
const OWN = { hooks: [{ type: 'command', command: 'echo "own"' }] };

async function hookHome() {
  const home = await createHome();
  const app = openApp(home.machine, []);
  onTestFinished(() => closeApp(app));
  return {
    ...home,
    change: (action, write = true, harness = 'claude') => installOrRemoveHook(app, harness, action, write),
    bytes: () => readFileSync(home.path(SETTINGS), 'latin1'),
  };
}

test('the hook is only inserted, in any layout, and taking it out gives the same text', () => {
  const hooks = fc.constantFrom(
    undefined,
    { Stop: [OWN] },
    { SessionStart: [OWN] },
    { SessionStart: [OWN, OWN], Stop: [] },
  );
  const layout = fc.record({
    indent: fc.constantFrom('', '  ', '    ', '\t'),
    lineBreak: fc.constantFrom('\n', '\r\n'),
    start: fc.constantFrom('', '\uFEFF'),
    end: fc.constantFrom('', '\n'),
  });
  fc.assert(
    fc.property(hooks, fc.string(), fc.boolean(), layout, (own, note, hooksLast, { indent, lineBreak, start, end }) => {
      const settings = hooksLast ? { note, hooks: own } : { hooks: own, note };
      const write = (values) => start + (JSON.stringify(values, null, indent) + end).replaceAll('\n', lineBreak);
      const added = addHookToSettings(write(settings), COMMAND);
      const groups = [...(own?.SessionStart ?? []), { hooks: [{ type: 'command', command: COMMAND }] }];
      const expected = { ...JSON.parse(JSON.stringify(settings)), hooks: { ...own, SessionStart: groups } };
      expect(added).toBe(write(expected));
      expect(installedHookCommand(added)).toBe(COMMAND);
      expect(removeHookFromSettings(added)).toBe(write(settings));
    }),
    { seed: 1 },
  );
});

test.each([
  '',
  ' \n',
  '{}',
  '{ }\n',
  '{"hooks": {}}',
  '{\n  "hooks": { "SessionStart": [ ] }\n}',
  '{ "a":1 ,"é":"\\u00e9" }',
])('remove gives back the bytes of %j', async (text) => {
  const { write, change, bytes, path } = await hookHome();
  write(SETTINGS, text, 0o640);
  const before = bytes();
  expect([change('install', false).written, bytes()]).toEqual([false, before]);
  expect(readFileSync(change('install').backup, 'latin1')).toBe(before);
  expect(JSON.parse(bytes()).hooks.SessionStart).toHaveLength(1);
  expect(change('install').action).toBe('none');
  change('remove');
  expect([bytes(), statSync(path(SETTINGS)).mode & 0o777]).toEqual([before, 0o640]);
});

test('a file that install made goes again, unless the user has added to it', async () => {
  const { write, change, bytes, path } = await hookHome();
  change('install');
  change('remove');
  expect(existsSync(path(SETTINGS))).toBe(false);
  change('install');
  const settings = JSON.parse(bytes());
  settings.hooks.SessionStart[0].hooks.push(...OWN.hooks);
  write(SETTINGS, { ...settings, model: 'opus' });
  change('remove');
  expect(JSON.parse(bytes())).toEqual({ hooks: { SessionStart: [OWN] }, model: 'opus' });
});

test('the hook is not put into a file that Codex skips for its byte order mark', async () => {
  const { write, change } = await hookHome();
  write('.codex/hooks.json', '\uFEFF{}');
  expect(() => change('install', true, 'codex')).toThrow(/Codex cannot read .*hooks\.json.*left as it is/);
});

test('a link into dotfiles stays a link', async () => {
  const { write, link, change, bytes, path } = await hookHome();
  write('dotfiles/claude.json', '{}');
  link(SETTINGS, 'dotfiles/claude.json');
  change('install');
  expect([lstatSync(path(SETTINGS)).isSymbolicLink(), bytes()]).toEqual([
    true,
    expect.stringContaining('SessionStart'),
  ]);
});

test.each([
  '{"a": 1,}',
  '// note\n{}',
  '[]',
  '{"hooks": []}',
  '{"hooks": {"SessionStart": {}}}',
  Buffer.from('\uFEFF{}', 'utf16le'),
])('an unreadable file is never rewritten: %s', async (content) => {
  const { write, change, bytes } = await hookHome();
  write(SETTINGS, content);
  const before = bytes();
  expect(() => change('install')).toThrow(/settings\.json .*left as it is/);
  expect(bytes()).toBe(before);
});
