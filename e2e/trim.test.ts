import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../apps/server/test/transcripts';
import { estimateTokens } from '../packages/engine/src/compile/tokens';
import { bindery, mustRun, withStory } from './command';
import { OWN_THINGS } from './own-things';
import { realHome } from './real';
import { inShell } from './shell';

/** Copies the one real transcript into each of the twenty days before, under new ids. */
function repeatDaily(folder) {
  const path = join(
    folder,
    readdirSync(folder, { recursive: true }).find((name) => name.endsWith('.jsonl')),
  );
  const [id] = /[\da-f-]{36}(?=\.jsonl)/.exec(path);
  for (let day = 1; day <= 20; day++) {
    const copy = randomUUID();
    const text = readFileSync(path, 'utf8')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) => new Date(Date.parse(time) - day * DAY_MS).toISOString())
      .replaceAll('"msg_', `"msg_${day}_`);
    writeFileSync(join(dirname(path), `${copy}.jsonl`), text.replaceAll(id, copy));
  }
}

test.each([
  { harness: 'claude', profile: 'coder', bare: 'claude -p /kept', folder: '.claude/projects' },
  { harness: 'codex', profile: 'reviewer', bare: "codex exec 'Use $kept'", folder: '.codex/sessions' },
])(
  'after trim, the real $harness sends as much less as the preview said',
  async ({ harness, profile, bare, folder }) => {
    const home = await withStory(await realHome());
    OWN_THINGS[harness](home);
    const sentBy = async (script) => (await inShell(home, script, { bare: true })).sent;
    const canariesIn = (text) => text.match(/CANARY_\w+/g).sort();
    const bareBefore = await sentBy(bare);
    expect(await mustRun(home, ['trim', profile, '--yes'])).toContain('not enough evidence');
    repeatDaily(home.path(folder));
    const before = await sentBy(`bindery run ${profile} -p hi`);

    const preview = JSON.parse(await mustRun(home, ['trim', profile, '--json']));
    expect(await bindery(home, ['trim', profile, '--yes'])).toMatchObject({
      stdout: expect.stringMatching(/^Switched off \d+ items/),
      stderr: expect.stringContaining(`To change that: bindery use ${profile}`),
    });
    const after = await sentBy(`bindery run ${profile} -p hi`);
    expect(canariesIn(after)).toEqual(harness === 'codex' ? ['CANARY_critic', 'CANARY_kept'] : ['CANARY_kept']);
    const saved = estimateTokens(before) - estimateTokens(after);
    expect(Math.abs(saved / preview.savedTokens - 1)).toBeLessThan(0.15);
    expect(canariesIn(await sentBy(bare))).toEqual(canariesIn(bareBefore));
    if (harness !== 'claude') return;

    await mustRun(home, ['undo']);
    await mustRun(home, ['use', profile]);
    expect(await bindery(home, ['trim', profile, '--yes'])).toMatchObject({ code: 0, stderr: '' });
    expect(canariesIn(await sentBy('eval "$(bindery activate bash)"; claude -p hi'))).toEqual(['CANARY_kept']);
  },
);
