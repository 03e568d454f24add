import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { pointHarnessesAtModelUrl } from '../../apps/server/src/cli/demo/scratch-home';
import { startStandInModel } from '../../apps/server/src/system/stand-in-model';
import { withRoot } from '../../apps/server/test/layout';
import { BIN, QUICK_START, textOf } from '../real';

export const HEADLESS = {
  claude: ['-p', '--', 'hi'],
  codex: ['exec', '--skip-git-repo-check', '--', 'hi'],
  opencode: ['run', '--title', 't', 'hi'],
  copilot: ['-p', 'hi'],
  gemini: ['-p', 'hi'],
};

/** Runs the real harness in a layout, without Bindery, and returns the text of its request. */
export async function observe(root, { harness, cwd, env = {} }) {
  const requests = [];
  const model = await startStandInModel((request) => (requests.push(request), { text: 'ok' }));
  const aimed = pointHarnessesAtModelUrl(
    model.url,
    join(root, 'home'),
    `${BIN}:${dirname(process.execPath)}:/usr/bin:/bin`,
  );
  const child = spawn(harness, HEADLESS[harness], {
    cwd: join(root, cwd),
    // Gemini CLI runs headless only in a folder that it trusts.
    env: { ...aimed, GEMINI_CLI_TRUST_WORKSPACE: 'true', ...QUICK_START, ...withRoot(env, root) },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 100_000,
  });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await once(child, 'exit');
  await model.close();
  // Codex may first start an agent of its own, which tidies its memory.
  const first = requests.find((request) => !request.includes('memory_consolidation'));
  if (!first) throw new Error(`${harness} sent no request: ${stderr}`);
  // OpenCode passes an agent's unknown fields to the provider as parameters, which are no text for the model.
  if (harness === 'opencode') {
    const { messages, tools } = JSON.parse(first);
    return textOf(JSON.stringify([messages, tools]));
  }
  // Gemini's system instruction is read first, though it comes last in the JSON.
  const { systemInstruction, ...rest } = JSON.parse(first);
  return textOf(JSON.stringify([systemInstruction, rest]));
}
