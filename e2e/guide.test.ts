// To renew the output in these pages: npm run test:e2e -- guide --update
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pathInBinderyPackage } from '../apps/server/src/system/package';
import { guideHome } from './guide-repository';
import { inShell } from './shell';

const CONSOLE_BLOCK = /^```console\n([^]*?)^```/gm;
const END_OF_OUTPUT = '\u001e';
const TOKENS = { input: 4000, cached: 12_000, output: 40 };

const commandsIn = (block) => [...block.matchAll(/^\$ (.*)/gm)].map(([, command]) => command);

/** Uses a skill when asked what to fix, and otherwise answers from the roles, which shows that they arrived. */
function answer(request) {
  if (!request.includes('What should I fix next?')) {
    const server = /- staging is ([\w-]+)/.exec(request)?.[1];
    return { text: server ? `Staging is ${server}.` : 'I do not know.', tokens: TOKENS };
  }
  const turn = request.includes('put lost orders first')
    ? { text: 'Start with the reports of lost orders.' }
    : { tool: 'Skill', input: { skill: 'triage' } };
  return { ...turn, tokens: TOKENS };
}

/** The time differs from one run to the next, and so does a digest, which covers the scratch home's path. */
const stablePartOf = (text) => text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d|v1:[\da-f]{12}/g, '?');

/** The page, with what each `$` command of its console blocks prints when all are typed into one shell. */
async function withRealOutput(page) {
  const home = await guideHome();
  home.script.push(function respond(request) {
    home.script.push(respond);
    return answer(request);
  });
  const commands = [...page.matchAll(CONSOLE_BLOCK)].flatMap(([, block]) => commandsIn(block));
  const script = ['exec 2>&1', ...commands.map((command) => `${command}\nprintf '${END_OF_OUTPUT}'`)].join('\n');
  const outputs = (await inShell(home, script, { bare: true })).stdout.split(END_OF_OUTPUT);
  expect(outputs).toHaveLength(commands.length + 1);
  expect(outputs.join('')).not.toContain(home.root);
  expect(outputs.join('')).not.toMatch(/^.{101}/m);
  return page.replace(CONSOLE_BLOCK, (shown, block) => {
    const lines = commandsIn(block).map((command) => `$ ${command}\n${outputs.shift()}`);
    const real = ['```console\n', ...lines, '```'].join('');
    return stablePartOf(real) === stablePartOf(shown) ? shown : real;
  });
}

test.each(['README.md', 'docs/guide.md'])('%s shows what its commands print today', async (name) => {
  const path = pathInBinderyPackage(name);
  const page = readFileSync(path, 'utf8');
  expect(page).toMatch(/^```console\n\$ /m);
  await expect(await withRealOutput(page)).toMatchFileSnapshot(path);
});
