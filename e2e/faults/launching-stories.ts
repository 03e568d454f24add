// The commands that start other programs. What they leave is cleared away by the next launch, not by any command.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepUnsavedOutcome } from '../../apps/server/src/core/launch/unsaved-outcome';
import { commitAll, gitIn } from '../../apps/server/test/home';
import { bindery, mustRun } from '../command';
import { step } from './kill-at-write';
import { foundByNextLaunch } from './next-command';

const TINY_MCP = join(import.meta.dirname, '../../examples/story/home/bin/tiny-mcp');
const ASK_MODEL = `fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", body: JSON.stringify({ messages: [{ role: "user", content: process.argv[1] }] }) })`;

/** A shell script starts much faster than the usual fake. With KILLS_BINDERY, it does so and lives that many seconds more. */
const HARNESS = `#!/bin/sh
[ "$1" = --version ] && exec echo 2.1.358
prompt=$(cat)
[ -n "$KILLS_BINDERY" ] && echo $$ >~/pid && kill -9 $PPID && exec sleep "$KILLS_BINDERY"
[ -n "$ANTHROPIC_BASE_URL" ] && exec '${process.execPath}' -e '${ASK_MODEL}' "$prompt"
mkdir -p ~/.claude/projects/shop
: >~/.claude/projects/shop/$BINDERY_LAUNCH.jsonl
echo '{"type":"system","subtype":"init","session_id":"'$BINDERY_LAUNCH'"}'
echo '{"type":"result","is_error":false,"result":"done"}'
`;

/** The server writes a log in its HOME. */
const manifestFor = (home) => `version: 1
instructions: [{id: deploys, text: Deploy with care., load: on-demand, global: true}]
profiles: [{id: bare, harness: claude, exclude: ['instruction:*', 'fact:*', 'tool:*']}]
tools: [{id: wiki, mcp: {command: '${process.execPath}', args: ['${TINY_MCP}', wiki], env: {HOME: '${home.scratch}'}}}]`;

export async function withHarness(home) {
  home.write('bin/claude', HARNESS, 0o755);
  home.write('shop/README.md', 'A shop.\n');
  commitAll(home);
  await mustRun(home, ['apply', '-'], { input: manifestFor(home) });
}

const launch = async (home, ...args) =>
  JSON.parse(await mustRun(home, ['run', 'coder', '-p', 'hi', '--json', ...args]));

const launching = (line, options = {}) => step(line, { find: foundByNextLaunch, ...options });
const leasing = (line, options = {}) =>
  step(line, { find: (home) => foundByNextLaunch(home, { waits: true }), ...options });

/** Leaves a record open, and beside it the outcome that a locked store could not take. */
async function withUnsavedOutcome(home) {
  await bindery(home, ['run', 'coder', '-p', 'hi'], { env: { KILLS_BINDERY: '0' } });
  const [id] = readdirSync(join(home.stateDir, 'runs'));
  keepUnsavedOutcome(home, id, { status: 'succeeded' });
}

export const LAUNCHING_STORIES = {
  launches: [
    launching('run coder -p hi', { given: withHarness, isReallyKilled: true }),
    launching('run coder'),
    launching('__shim claude claude -p hi'),
    launching('launches', { given: withUnsavedOutcome }),
    launching('probe bare', { isReallyKilled: true }),
    launching('measure wiki'),
    launching('base refresh --profile coder'),
    launching('base add ID billing', { given: async (home) => (await launch(home)).id }),
    launching('base refresh billing'),
    launching('base remove billing'),
    launching('run coder -p hi --base default', { given: (home) => home.write('shop/CLAUDE.md', 'Be brief.\n') }),
    // The hook keeps its texts for a week, however far it came.
    launching('__hook claude', { input: '{}', leaves: /^state\/texts/ }),
  ],
  workspaces: [
    leasing('run coder -p hi --workspace', { given: withHarness, isReallyKilled: true }),
    launching('workspace prune', { given: (home) => launch(home, '--workspace', 'assistant') }),
    launching('workspace discard ID --force', {
      async given(home) {
        const { id, path } = (await launch(home, '--workspace', 'assistant')).workspace;
        writeFileSync(join(path, 'README.md'), 'Changed.\n');
        gitIn(home, path, 'commit', '-am', 'Unmerged');
        // This marks it as kept, which no clean-up looks at again.
        await mustRun(home, ['workspace', 'prune']);
        return id;
      },
    }),
  ],
};
