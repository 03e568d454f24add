import { expect, test } from 'vitest';
import { estimateTokens } from '../packages/engine/src/compile/tokens';
import { HEADLESS } from './loading/observe';
import { BIG_SKILLS, OWN_THINGS, takeStarted } from './own-things';
import { launchOnWire, realWorld } from './real';
import { inShell } from './shell';

const canariesIn = (text) => text.match(/(?<=CANARY_)\w+/g)?.sort() ?? [];

/** `gone` are canaries, and `own` are flags of the user's that switch off the skill `kept` as well. */
const CASES = {
  claude: {
    switchOff: {
      skills: [...BIG_SKILLS, 'box:pack'],
      plugins: ['kit'],
      subagents: ['critic', 'box:boxscout'],
      servers: ['plugin:box:boxwiki'],
    },
    gone: [...BIG_SKILLS, 'tidy', 'kitscout', 'critic', 'boxscout'],
    stopped: ['boxwiki', 'kitwiki'],
    builtIn: { skills: ['dataviz'], subagents: ['Explore'] },
    own: `--settings '{"skillOverrides":{"kept":"off"},"permissions":{"deny":["WebFetch"]}}'`,
  },
  codex: {
    switchOff: {
      skills: [...BIG_SKILLS, 'box:pack'],
      plugins: ['kit@market'],
      subagents: ['critic'],
      servers: ['boxwiki'],
    },
    gone: [...BIG_SKILLS, 'tidy', 'pack'],
    stopped: ['boxwiki', 'kitwiki'],
    builtIn: { skills: ['imagegen'] },
    own: `-c 'skills.config=[{name="kept",enabled=false}]' -c 'plugins={"box@market"={enabled=true}}'`,
  },
  opencode: {
    switchOff: { skills: BIG_SKILLS, subagents: ['critic'], servers: ['wiki'] },
    gone: [...BIG_SKILLS, 'critic'],
    stopped: ['wiki'],
    builtIn: { skills: ['customize-opencode'], subagents: ['explore'] },
  },
  copilot: { switchOff: { skills: ['big1'], subagents: ['critic'], servers: ['wiki'] }, gone: [], stopped: ['wiki'] },
  gemini: {
    switchOff: { skills: ['big1'], plugins: ['kit'], subagents: ['critic'] },
    gone: ['tidy', 'kitscout', 'context'],
    stopped: ['kitwiki'],
  },
};

test.each(Object.keys(CASES))('the real %s goes without what a Profile switches off, for it alone', async (harness) => {
  const { switchOff, gone, stopped, builtIn, own } = CASES[harness];
  const world = await realWorld({ story: false });
  OWN_THINGS[harness](world);
  const profiles = [
    { id: 'full', harness },
    { id: 'lean', harness, switchOff },
    { id: 'leaner', extends: 'lean', switchOff: builtIn },
  ];
  await world.ok(
    'POST',
    '/v1/apply',
    JSON.stringify({ version: 1, projects: [{ id: 'shop', root: world.shop }], profiles }),
  );
  const launch = async (profile) => ({
    total: (await world.explain(`profile=${profile}`)).budget.total,
    sent: (await launchOnWire(world, { profile, project: 'shop', prompt: 'hi' })).first,
    started: takeStarted(world),
  });
  const full = await launch('full');
  const lean = await launch('lean');
  expect(canariesIn(full.sent)).toEqual([...canariesIn(lean.sent), ...gone].sort());
  expect(full.started.sort()).toEqual([...lean.started, ...stopped].sort());
  const predicted = full.total - lean.total;
  const shrunk = estimateTokens(full.sent) - estimateTokens(lean.sent);
  if (gone.length) expect(Math.abs(shrunk - predicted) / predicted).toBeLessThan(0.15);
  else expect(predicted).toBe(0);

  // The other harnesses take seconds to start.
  if (own) {
    const { native } = await world.ok('POST', '/v1/probe', { profile: 'lean', project: 'shop' });
    expect(native.filter(({ verdict }) => verdict === 'differs')).toEqual([]);
  }

  world.requests.length = 0;
  const [command, ...rest] = HEADLESS[harness];
  if (builtIn) {
    const shimmed = await inShell(world, `BINDERY_PROFILE=leaner ${harness} ${command} ${own ?? ''} ${rest.join(' ')}`);
    expect(canariesIn(shimmed.sent)).toEqual(canariesIn(lean.sent).filter((name) => !own || name !== 'kept'));
    for (const name of Object.values(builtIn).flat()) {
      const listed = new RegExp(`^- ${name}:|<name>${name}<`, 'm');
      expect([listed.test(lean.sent), listed.test(shimmed.sent)], name).toEqual([true, false]);
    }
  }

  const bare = await inShell(world, `${harness} ${HEADLESS[harness].join(' ')}`, { bare: true });
  expect(canariesIn(bare.sent)).toEqual(canariesIn(full.sent));
  expect(takeStarted(world).sort()).toEqual(full.started);
});
