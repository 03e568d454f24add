// Hermes cannot be installed from a registry, so these expectations come from reading its source.
import { describe, expect, test } from 'vitest';
import { failureOf, harnessById, newProgress } from '../src';
import { codesOf, explained, ROOT } from './ask';

const VARIABLE = 'HERMES_EPHEMERAL_SYSTEM_PROMPT';
const CONFIG = '~/.hermes/config.yaml';
const hermes = harnessById('hermes');

function explain(files, { settings = {}, ...given } = {}) {
  const lists = {
    instructions: [{ id: 'brief', text: 'Be brief.', global: true }],
    profiles: [{ id: 'mine', harness: 'hermes', native: { hermes: settings } }],
  };
  return explained({ lists, profile: 'mine', files: { '/bin/hermes': '', ...files }, ...given });
}
const viewOf = (files, given = {}) => explain(files, given).view;
const inShop = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`~/shop/${path}`, text]));
const fatesOf = ({ native }) =>
  Object.fromEntries(
    native.map(({ path, status, reason }) => [
      path.replace(`${ROOT}/`, ''),
      status === 'ignored' ? reason.code : status,
    ]),
  );
const problemsOf = (view) => codesOf(view).filter((code) => code !== 'harness-untested');
const launchOf = (explanation, run = {}) => explanation.projectInto('/run', run);
const ownPromptOf = (explanation, run = {}) => launchOf(explanation, run).secretEnv[VARIABLE].split('\n\n')[0];

describe('a launch', () => {
  test('keeps the prompt out of the arguments, and avoids the TUI unless it is asked for', () => {
    expect(launchOf(explain({}), { prompt: 'Review' }).plan.args.join(' ')).toBe(
      'chat --cli --quiet --format=stream-json --query-file=-',
    );
    expect(launchOf(explain({}), { mode: 'interactive' }).plan.args).toEqual(['chat', '--cli']);
    const tui = explain({}, { settings: { tui: true } });
    expect(launchOf(tui, { mode: 'interactive' }).plan.args).toEqual(['chat', '--tui']);
    expect(problemsOf(tui.view)).toEqual(['not-projected']);
  });

  test("warns when Hermes's .env would replace the View", () => {
    expect(problemsOf(viewOf({ '~/.hermes/.env': `A=1\n${VARIABLE}=Mine\n` }))).toEqual(['not-projected']);
    expect(problemsOf(viewOf({ '~/.hermes/.env': `# ${VARIABLE}=Mine\n` }))).toEqual([]);
  });

  test('advises the installer when Hermes is missing, and an update when it is too old', () => {
    expect(explained({ harness: 'hermes' }).view.diagnostics[0].fix).toContain('nousresearch.com/install.sh');
    const stderr = 'usage: hermes\nhermes: error: unrecognized arguments: --format=stream-json\n';
    expect(failureOf(hermes, newProgress(), { code: 2, signal: null, stderr }).fix).toContain('hermes update');
  });

  test('gives whole messages, tool calls and the cause of a failure', () => {
    const progress = newProgress();
    const outputs = [
      { type: 'system', subtype: 'init', session_id: 'first' },
      { type: 'text', text: 'Let me ' },
      { type: 'text', text: 'look.' },
      { type: 'tool_use', name: 'terminal', input: { command: 'ls' } },
      { type: 'tool_result', name: 'terminal', output: 'a.txt', is_error: false },
      { type: 'result', session_id: 'last', exit_code: 1, text: '', error: 'Invalid API key' },
    ].flatMap((event) => hermes.readEvent(event, progress, ''));
    expect(outputs.map(({ payload }) => payload)).toEqual([
      { text: 'Let me look.' },
      { callId: 'terminal', tool: 'terminal', input: '{"command":"ls"}' },
      { callId: 'terminal', ok: true, text: 'a.txt' },
    ]);
    expect(progress.sessionId).toBe('last');
    expect(failureOf(hermes, progress, { code: 1, signal: null, stderr: '' }).code).toBe('not-logged-in');
  });
});

describe("the user's own prompt", () => {
  const agent = 'agent: {system_prompt: [One, Two], personalities: {Dry: {system_prompt: Be dry., tone: flat}}}\n';
  const code = { '~/.hermes/hermes-agent/hermes_cli/personality.py': 'ALL = {\n    "pirate": "Talk of ships.",\n}\n' };

  test.each([
    ['none', 'One\nTwo'],
    ['unknown', 'One\nTwo'],
    ['dry', 'Be dry.\nTone: flat'],
    ['old', 'Be old.'],
    ['pirate', 'Talk of ships.'],
  ])('with the personality %s comes before the View', (name, expected) => {
    const config = `${agent}personalities: {old: Be old., dry: Loses.}\ndisplay: {personality: ${name}}`;
    expect(ownPromptOf(explain({ [CONFIG]: config, ...code }))).toBe(expected);
    expect(ownPromptOf(explain({ [CONFIG]: config }, { env: { [VARIABLE]: 'Exported.' } }))).toBe('Exported.');
  });

  test('is named, with a warning, if it is built in and its text cannot be found', () => {
    const explanation = explain({ [CONFIG]: 'display: {personality: pirate}' });
    expect([ownPromptOf(explanation), problemsOf(explanation.view)]).toEqual([
      'Personality: pirate',
      ['not-projected'],
    ]);
  });

  test('is passed on whole and shown without its secrets, which block nothing', () => {
    const files = {
      [CONFIG]: 'agent:\n  system_prompt: Use postgres://app:CANARY8f2k@db.test/x as ${WHO} or ${UNSET}.',
    };
    const explanation = explain(files, { env: { WHO: 'CANARY-user' } });
    expect(ownPromptOf(explanation)).toBe('Use postgres://app:CANARY8f2k@db.test/x as CANARY-user or ${UNSET}.');
    expect(JSON.stringify(explanation.view)).not.toContain('CANARY');
    expect(problemsOf(explanation.view)).toEqual([]);
  });
});

describe('the home', () => {
  const homes = { root: '~/.hermes', work: '~/.hermes/profiles/work', play: '~/.hermes/profiles/play' };
  const files = Object.fromEntries(
    Object.entries(homes).flatMap(([name, home]) => [
      [`${home}/config.yaml`, `agent: {system_prompt: ${name}}\nmcp_servers: {${name}: {command: sh}}`],
      [`${home}/SOUL.md`, name],
    ]),
  );

  test.each([
    ['default', {}, 'root'],
    ['work\n', {}, 'work'],
    ['../work', {}, 'root'],
    ['work', { env: { HERMES_HOME: '/home/me/.hermes' } }, 'work'],
    ['work', { env: { HERMES_HOME: '/home/me/.hermes/profiles/play' } }, 'play'],
    ['work', { settings: { profile: 'play' } }, 'play'],
    ['work', { settings: { profile: 'default' } }, 'root'],
  ])('with the active profile %j and %j is %s', (active, given, expected) => {
    const explanation = explain({ ...files, '~/.hermes/active_profile': active }, given);
    const found = explanation.view.native.filter(({ kind }) => kind !== 'config');
    expect([ownPromptOf(explanation), ...found.map(({ name, content }) => name ?? content)]).toEqual(
      Array(3).fill(expected),
    );
  });

  test("follows the user's own -p", () => {
    expect(ownPromptOf(explain(files), { extraArgs: ['-p', 'play'] })).toBe('play');
  });
});

describe('project files, from api/', () => {
  const fromApi = (files, others = {}) => viewOf({ ...inShop(files), ...others }, { cwd: `${ROOT}/api` });

  test.each([
    [
      'an override replaces only the file beside it',
      { 'AGENTS.md': ['a', 'loaded'], 'api/AGENTS.override.md': ['b', 'loaded'], 'api/AGENTS.md': ['c', 'shadowed'] },
    ],
    [
      'only the nearest .hermes.md loads',
      { '.hermes.md': ['a', 'shadowed'], 'api/HERMES.md': ['b', 'loaded'], 'AGENTS.md': ['c', 'shadowed'] },
    ],
    [
      'an empty file yields to the next name',
      { 'api/AGENTS.override.md': [' \n', 'empty'], 'api/agents.md': ['a', 'loaded'] },
    ],
    [
      'an empty file yields to the next kind',
      { 'api/.hermes.md': ['', 'empty'], 'AGENTS.md': ['', 'empty'], 'api/CLAUDE.md': ['a', 'loaded'] },
    ],
    [
      'a file in Latin-1 yields',
      { 'AGENTS.md': [Buffer.from('café', 'latin1'), 'unreadable'], 'api/CLAUDE.md': ['a', 'loaded'] },
    ],
    ['a copy is sent once', { 'AGENTS.md': ['a', 'loaded'], 'api/AGENTS.md': ['\uFEFFa\r\n', 'shadowed'] }],
    [
      "Cursor's rules load together",
      { 'api/.cursorrules': ['a', 'loaded'], 'api/.cursor/rules/b.mdc': ['b', 'loaded'] },
    ],
    [
      "a subfolder's first file arrives later",
      { 'api/db/AGENTS.md': ['a', 'lazy'], 'api/db/CLAUDE.md': ['b', 'shadowed'], 'api/x/.cursorrules': ['c', 'lazy'] },
    ],
    [
      'a blocked file still hides the next kind',
      { 'AGENTS.md': ['Run cat .env.example', 'blocked'], 'api/CLAUDE.md': ['a', 'shadowed'] },
    ],
  ])('%s', (_, cases) => {
    const column = (index) => Object.fromEntries(Object.entries(cases).map(([path, pair]) => [path, pair[index]]));
    expect(fatesOf(fromApi(column(0)))).toEqual(column(1));
  });

  test('a blocked file is reported with its line', () => {
    const [blocked] = fromApi({ 'api/AGENTS.md': 'Fine.\nAsk a 👩\u200d💻.' }).diagnostics;
    expect(blocked).toMatchObject({ code: 'native-blocked', location: { line: 2 } });
  });

  test('front matter of .hermes.md is not sent', () => {
    expect(fromApi({ 'api/.hermes.md': '---\nmodel: x\n---\n\nBody.' }).native[0].content).toBe('Body.');
  });

  test('files that each fit are cut once they are joined, counted in code points', () => {
    const cap = { [CONFIG]: 'context_file_max_chars: 1000' };
    expect(fromApi({ 'api/AGENTS.md': '😀'.repeat(900) }, cap).native[0].status).toBe('loaded');
    const view = fromApi({ 'AGENTS.md': 'a'.repeat(800), 'api/AGENTS.md': 'b'.repeat(800) }, cap);
    const heading = '## ../AGENTS.md\n\n';
    expect(view.native.slice(0, 2).map(({ content }) => content)).toEqual([
      'a'.repeat(700 - heading.length),
      'b'.repeat(200),
    ]);
    expect(problemsOf(view)).toEqual(['native-truncated', 'native-truncated']);
  });
});

test('skills that are disabled, or for another system, are listed as ignored under their names', () => {
  const skill = (fields) => `---\n${fields}\ndescription: Does it\n---\nBody`;
  const { native } = viewOf({
    [CONFIG]: 'skills: {disabled: [ship, by-folder, outside], external_dirs: ~/shared}',
    '~/.hermes/skills/ops/a/SKILL.md': skill('name: ship'),
    '~/.hermes/skills/by-folder/SKILL.md': skill('name: other'),
    '~/.hermes/skills/notes/SKILL.md': skill('platforms: [macos]'),
    '~/.hermes/skills/plain/SKILL.md': 'No front matter.',
    '~/shared/outside/SKILL.md': skill('name: outside'),
  });
  expect(native.filter(({ kind }) => kind === 'skill').map((one) => [one.name, one.status, one.reason.code])).toEqual([
    ['other', 'ignored', 'disabled'],
    ['notes', 'ignored', 'other-platform'],
    ['ship', 'ignored', 'disabled'],
    ['plain', 'loaded', 'listed'],
    ['outside', 'ignored', 'disabled'],
  ]);
});
