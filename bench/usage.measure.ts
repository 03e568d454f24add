import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { createHome } from '../apps/server/test/home';
import { claudeSession, DAY_MS } from '../apps/server/test/transcripts';
import { mustRun, serve, start, withStory } from '../e2e/command';
import { getter, medians, ratio, timed } from './fixtures';

const SKILLS = Array.from({ length: 60 }, (_, index) => `skill-${index}`);
const OUTPUT = 'const total = items.reduce((sum, { price }) => sum + price, 0); // "cents"\n'.repeat(120);

/** Each has 500 KB: 60 skills, and 50 answers that each call a tool. They spread over 28 days. */
async function withTranscripts(count) {
  const home = await withStory(await createHome());
  let latest;
  for (let index = 0; index < count; index++) {
    const at = Date.now() - 3_600_000 - (index / count) * 28 * DAY_MS;
    const session = claudeSession(home, { at, cwd: `${home.shop}/part-${index % 20}` });
    const turn = (_, step) => [
      session.answer(step % 25 ? ['Read', { file_path: `src/${step}.ts` }] : ['Skill', { skill: SKILLS[index % 9] }]),
      session.row('user', { message: { content: [{ type: 'tool_result', content: OUTPUT }] } }),
    ];
    const start = [session.prompt(`Task ${index}`), session.skills(...SKILLS, `own-${index % 20}`)];
    session.write(...start, ...Array.from({ length: 50 }, turn).flat(), session.cost(0.5));
    latest ??= session;
  }
  return { ...home, latest };
}

const peakMb = ({ pid }) => Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] / 1024);

async function readInServer(home) {
  const server = await serve(home, [], { env: { BINDERY_HOME: `${home.root}/other-store` } });
  let isDone = false;
  let slowestHealth = 0;
  const asking = (async () => {
    for (; !isDone; await sleep(20)) slowestHealth = Math.max(slowestHealth, await timed(getter(server, '/v1/health')));
  })();
  const ms = await timed(async () => {
    while ((await server.get('/v1/usage')).reading);
  });
  isDone = true;
  await asking;
  const peak = peakMb(server.child);
  server.child.kill();
  return { door: 'server', ms: Math.round(ms), 'peak MB': peak, 'slowest health, ms': Math.round(slowestHealth) };
}

async function readInCommand(home) {
  const { child, ended, output } = start(home, ['usage']);
  let peak = 0;
  const timer = setInterval(() => (peak = peakMb(child) || peak), 50);
  child.once('exit', () => clearInterval(timer));
  const ms = await timed(() => ended);
  return {
    door: 'command',
    ms: Math.round(ms),
    'peak MB': peak,
    'lines of progress': output.stderr.split('\n').length - 1,
  };
}

test('transcripts', async () => {
  const [few, many] = [await withTranscripts(200), await withTranscripts(2000)];
  // Otherwise the first write to the store waits until the disk has taken that gigabyte.
  execFileSync('sync');
  console.log('The first reading of 2,000 transcripts, 1 GB in all. The target is 200 MB.');
  console.table([await readInServer(many), await readInCommand(many)]);
  const usage = (home) => async () => {
    home.latest.append(home.latest.answer());
    await mustRun(home, ['usage']);
  };
  const times = await medians({ few: usage(few), many: usage(many) }, 11);
  console.table([ratio('bindery usage, 2,000 transcripts against 200', times.many, times.few, 'at most 2')]);
});
