import fc from 'fast-check';
import { expect } from 'vitest';
import { APP, skillText } from './set-up';

export const REAL_HARNESSES = ['claude', 'codex', 'opencode', 'copilot', 'gemini'];

const INSTRUCTIONS = {
  HOME: [
    '.claude/CLAUDE.md',
    '.codex/AGENTS.md',
    '.config/opencode/AGENTS.md',
    '.copilot/copilot-instructions.md',
    '.gemini/GEMINI.md',
  ],
  ROOT: ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', '.github/copilot-instructions.md', '.cursorrules'].map(
    (name) => `${APP}/${name}`,
  ),
  WEB: ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md'].map((name) => `${APP}/apps/web/${name}`),
};
const SKILL_FOLDERS = [
  '.claude',
  '.codex',
  '.agents',
  '.gemini',
  '.copilot',
  `${APP}/.claude`,
  `${APP}/.agents`,
  `${APP}/.ruler`,
];
const RULES = {
  '.claude/rules/sql.md': 'paths: ["db/**"]',
  '.cursor/rules/sql.mdc': 'globs: db/**\nalwaysApply: false',
  '.github/instructions/sql.instructions.md': 'applyTo: "db/**"',
};

const harness = fc.constantFrom(...REAL_HARNESSES);
const sometimes = (value) => fc.option(value, { freq: 2, nil: undefined });
const copies = (places) => fc.subarray(places, { minLength: 1, maxLength: 3 });

const SET_UPS = fc.record({
  // Each file has its own text, or is a copy, or shares a paragraph with its neighbours.
  instructions: fc.record(
    Object.fromEntries(
      Object.entries(INSTRUCTIONS).map(([level, files]) => [level, fc.subarray(files, { maxLength: 3 })]),
    ),
  ),
  texts: fc.constantFrom('own', 'copies', 'overlapping'),
  rules: fc.subarray(Object.keys(RULES)),
  skills: fc.array(
    fc.record({
      folders: copies(SKILL_FOLDERS),
      offIn: sometimes(harness),
      manual: fc.constantFrom(false, false, true),
    }),
    { maxLength: 4, size: 'max' },
  ),
  servers: fc.array(
    fc.record({ harnesses: copies(REAL_HARNESSES), off: sometimes(fc.constantFrom('server', 'tool')), offIn: harness }),
    { maxLength: 3, size: 'max' },
  ),
  folder: fc.constantFrom('', 'apps/web'),
  // A switch counts whether it was used before the import or after.
  switchesLater: fc.boolean(),
});

export const randomSetUp = (seed) => fc.sample(SET_UPS, { seed, numRuns: 1, unbiased: true })[0];

/** Writes a set-up and imports it. */
export async function importSetUp(world, { instructions, texts, rules, skills, servers, switchesLater }) {
  for (const [level, files] of Object.entries(instructions))
    for (const [index, file] of files.entries()) {
      const shared = texts === 'overlapping' ? '\nEveryone keeps to the same rule, MARK_SHARED.\n' : '';
      world.write(file, `Keep to this rule, which is MARK_${level}_${texts === 'copies' ? 0 : index}.\n${shared}`);
    }
  for (const rule of rules)
    world.write(`${APP}/${rule}`, `---\n${RULES[rule]}\n---\nName each column in a query, MARK_RULE.\n`);
  for (const [index, { folders, manual }] of skills.entries())
    for (const folder of folders)
      world.write(
        `${folder}/skills/skill${index}x/SKILL.md`,
        skillText(`skill${index}x`, 'Does things', manual ? 'disable-model-invocation: true\n' : ''),
      );
  for (const [index, { harnesses }] of servers.entries())
    for (const one of harnesses) world.addServer(one, `srv${index}x`);

  if (switchesLater) await world.take();
  for (const [index, { offIn }] of skills.entries()) if (offIn) world.switchSkillOff(offIn, `skill${index}x`);
  for (const [index, { off, offIn }] of servers.entries())
    if (off) world[off === 'server' ? 'switchServerOff' : 'switchToolOff'](offIn, `srv${index}x`);
  if (!switchesLater) await world.take();
}

const countOf = (text, pattern) => text.match(new RegExp(pattern, 'g'))?.length ?? 0;

/**
 * Holds what a harness gets through Bindery against what it gets bare. Each is `{text, servers}`: all that the model
 * reads with the names of the tools on offer, and the name of each server that starts.
 */
export function expectNoWorse({ instructions, skills, servers, folder }, bare, through) {
  const marksIn = ({ text }, level = '') => [...new Set(text.match(new RegExp(`MARK_${level}\\w+`, 'g')))];
  const listings = (index) => `(- (bindery:)?|<name>)skill${index}x\\b`;
  for (const thing of [...marksIn(bare), ...marksIn(through), ...skills.map((_, index) => listings(index))]) {
    const [before, after] = [countOf(bare.text, thing), countOf(through.text, thing)];
    expect(after, `${thing} is not lost`).toBeGreaterThanOrEqual(before);
    expect(after, `${thing} does not arrive twice`).toBeLessThanOrEqual(Math.max(before, 1));
  }
  for (const [level, files] of Object.entries(instructions)) {
    const applies = files.length > 0 && (level !== 'WEB' || folder !== '');
    const own = marksIn(bare, level).length;
    expect(marksIn(through, level), `the instructions at ${level}`).toHaveLength(own || Number(applies));
  }
  expect(through.text.includes('MARK_RULE'), 'a scoped rule waits').toBe(bare.text.includes('MARK_RULE'));
  for (const [index, { offIn, manual }] of skills.entries()) {
    const before = countOf(bare.text, listings(index));
    expect(countOf(through.text, listings(index)), `skill ${index}`).toBe(offIn || manual ? before : before || 1);
  }
  for (const [index, { off }] of servers.entries()) {
    const startsIn = ({ servers: started }) => started.filter((name) => name === `srv${index}x`).length;
    expect(startsIn(through), `server ${index} starts`).toBeGreaterThanOrEqual(startsIn(bare));
    expect(startsIn(through), `server ${index} starts`).toBeLessThanOrEqual(
      Math.max(startsIn(bare), Number(off !== 'server')),
    );
    const offers = ({ text }) => text.includes(`srv${index}x_drop`);
    if (off && !offers(bare)) expect(offers(through), `the tool of server ${index} that is off`).toBe(false);
  }
}

/** Bindery grants only the reading of what it added. */
export function expectNothingGranted({ plan, items }) {
  const added = items.filter(({ inclusion }) => inclusion === 'on-demand').map(({ key }) => key);
  expect(plan.grants.filter(({ access, item }) => access !== 'read' || !added.includes(item))).toEqual([]);
  expect(plan.args.join(' ')).not.toMatch(/--allow|approval_mode|--yolo/);
}
