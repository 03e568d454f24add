import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sseEvents } from './client';
import { commitAll } from './home';
import { claudeSession } from './transcripts';
import { vaultWorld } from './vault-world';

const CANARY = /zebra\w*/gi;

/** Each private text has a word of its own, so that a failure names the one that got out. */
async function worldWithCanaries() {
  const world = await vaultWorld();
  world.put('persona/IDENTITY.md', '# zebrapersona\nYou are zebrapersona.');
  world.write('skills/audit/SKILL.md', '---\nname: audit\ndescription: zebraprompt ledgers\n---\nzebraskill');
  world.append('projects/shop/CLAUDE.md', '\nzebranative\n');
  world.write('projects/shop/.bindery.yaml', 'version: 1\n');
  commitAll(world);
  await world.apply({ skills: [{ id: 'audit', path: '~/skills/audit', global: true }] });
  await world.patch('profiles/coder', { onDemand: ['skill:audit'], include: ['skill:audit'] });
  await world.note('zebramemory is how we deploy');
  const repeated = 'zebraoverlay says that staging is server-b, and that the tests run with vitest.';
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1m', notes: ['zebraexpired'] });
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: [repeated, repeated] });
  world.clock.advance(120_000);
  const launches = [await world.launch({ profile: 'coder' })];
  for (const goal of ['Acquire zebratask quietly', 'Sell zebraother']) {
    const { id: task } = await world.ok('POST', '/v1/tasks', { goal, criteria: ['zebracriterion'] });
    const overlay = { notes: [`zebranote for ${goal}`] };
    const request = { profile: 'coder', prompt: 'Check the zebraprompt ledgers', keepTranscript: true };
    launches.push(await world.launch({ ...request, task, overlay, workspace: 'assistant' }));
  }
  launches.push(await world.launch({ resume: launches[1].id }));
  launches.push(await world.launch({ resume: launches[2].id, task: 'acquire-zebratask-quietly' }));
  const { sessionId, startedAt, cwd } = launches[0];
  const end = new Date(Date.parse(startedAt) + 60_000).toISOString();
  world.server.app.db.$client.prepare('UPDATE launches SET ended_at = ?').run(end);
  const { write, prompt, skills, answer } = claudeSession(world, {
    id: sessionId,
    at: Date.parse(startedAt),
    cwd,
  });
  const path = write(prompt('zebratitle'), skills('zebraname'), answer(['Skill', { skill: 'zebraname' }]));
  utimesSync(path, world.clock.now, world.clock.now);
  return { ...world, launches };
}

async function openUrls({ get, launches }) {
  const ids = {
    launches: launches.map(({ id }) => id),
    views: launches.map(({ viewId }) => viewId),
    history: (await get('/v1/history')).items.map(({ id }) => id),
  };
  const sides = ['coder', ...ids.launches.slice(0, 3).map((id) => `launch:${id}`)];
  const queries = {
    '/v1/diff': sides.flatMap((a) => sides.flatMap((b) => [`?a=${a}&b=${b}`, `?a=${a}&b=${b}&format=text`])),
    '/v1/explain': ['?profile=coder', '?format=text&all=true', '?item=note:1&format=text', '?item=note:3'],
  };
  const urls = [];
  for (const [path, { get: operation }] of Object.entries((await get('/v1/openapi.json')).paths)) {
    if (!operation?.security.some((one) => !one.token) || path === '/v1/events') continue;
    const [, list] = /^\/v1\/(\w+)\/\{/.exec(path) ?? [];
    const names = list ? (ids[list] ?? (await get(`/v1/${list}`)).items.map(({ id }) => id)) : [''];
    for (const name of names)
      urls.push(...(queries[path] ?? ['']).map((query) => path.replace(/\{\w+\}/, encodeURIComponent(name)) + query));
  }
  return urls;
}

test('no open route or lifecycle event gives away a private text, or an id made from one', async () => {
  const world = await worldWithCanaries();
  const leaks = new Set();
  const inspect = (url, text) => text.match(CANARY)?.forEach((word) => leaks.add(`${word} at ${url.split('?')[0]}`));
  for (const url of await openUrls(world)) {
    const { status, text } = await world.anonymous.call('GET', url);
    expect(status, url).toBe(200);
    inspect(url, text);
  }
  for await (const event of sseEvents(
    await world.anonymous.raw('GET', '/v1/events', { headers: { 'last-event-id': '0' } }),
  )) {
    inspect('/v1/events', JSON.stringify(event));
    if (event.type === 'run.ended' && event.runId === world.launches.at(-1).id) break;
  }
  expect([...leaks]).toEqual([]);

  const [, first, second] = world.launches;
  const view = JSON.stringify(await world.get(`/v1/views/${first.viewId}`));
  for (const text of ['task/acquire-zebratask-quietly', 'zebranote', 'zebraoverlay', 'the prompt shares'])
    expect(view).toContain(text);
  expect(JSON.stringify(await world.get('/v1/launches'))).toContain('zebraname');
  // Without the token, two tasks are still told apart.
  const diff = `/v1/diff?a=launch:${first.id}&b=launch:${second.id}`;
  const { summary, changes } = await world.anonymous.get(diff);
  expect([summary, new Set(changes.map(({ key }) => key)).size]).toEqual([
    (await world.get(diff)).summary,
    changes.length,
  ]);
});
