import { join } from 'node:path';
import { Report } from '../checks/report';
import { asString, asTable } from '../files/values';
import type { Harness, Run } from '../harnesses/harness';
import type { ProbePlan } from '../harnesses/probing';
import type { Env } from '../host';

const CONFIGURING = /^(CLAUDE|ANTHROPIC|CODEX|OPENCODE|GEMINI|COPILOT|HERMES|XDG_(CONFIG|DATA|STATE))_/;
const NOTHING = {
  settings: {},
  passages: [],
  readable: [],
  skills: [],
  variables: [],
  servers: [],
  ownServers: [],
  switchedOff: [],
};

/** A probe in an empty home and an empty repository. What it sends is the harness's own. */
export function bareProbe(
  harness: Harness,
  run: Omit<Run, 'cwd' | 'report'>,
  { body, plan }: { body: string; plan: ProbePlan },
): { env: Env; planFor: (sinkUrl: string) => ProbePlan } {
  const home = join(run.runDir, 'empty-home');
  const cwd = join(run.runDir, 'empty-project');
  const kept = Object.entries(run.host.env).filter(([name]) => !CONFIGURING.test(name));
  // A harness may unpack itself into the cache, which takes long.
  const env = { XDG_CACHE_HOME: join(run.host.home, '.cache'), ...Object.fromEntries(kept), HOME: home };
  const host = { ...run.host, home, env };
  // The harness's prompt depends on the model.
  const payload = { ...NOTHING, model: plan.model ?? asString(asTable(JSON.parse(body)).model) };
  const files = ['empty-home/.keep', 'empty-project/.git/objects/.keep', 'empty-project/.git/refs/.keep']
    .map((path) => ({ path, content: '' }))
    .concat({ path: 'empty-project/.git/HEAD', content: 'ref: refs/heads/main\n' });
  return {
    env,
    planFor(sinkUrl) {
      const probe = harness.probe.project(payload, { ...run, host, cwd, report: new Report(host, []) }, sinkUrl);
      return { ...probe, plan: { ...probe.plan, files: [...probe.plan.files, ...files] } };
    },
  };
}
