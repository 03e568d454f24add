import { join } from 'node:path';
import { asString, dig } from '../../files/values';
import { asFlags, checkFlags } from '../flags';
import type { Harness } from '../harness';
import { PlanBuilder } from '../plan-builder';
import { borrowHome } from '../probing';
import { hermesHome, native, readHermesConfig, servers } from './native';

// Built from Hermes's documentation, and tested only against a fake.

const VARIABLE = 'HERMES_EPHEMERAL_SYSTEM_PROMPT';
const SESSION_LINE = /^session_id: *([\w-]+)\s*$/m;

const project: Harness['project'] = (payload, run) => {
  const { host, report, prompt = '<prompt>' } = run;
  const plan = new PlanBuilder(payload, run);
  const text = plan.renderText(VARIABLE, plan.skillPassages);
  // The variable replaces the user's own system prompt, so that has to be sent again.
  const config = readHermesConfig(host);
  const own = host.env[VARIABLE] ?? asString(dig(config.values, 'agent', 'system_prompt'));
  if (text)
    plan.setVariable(VARIABLE, [own && report.screen(own, { path: config.path }), text].filter(Boolean).join('\n\n'));

  // Not `hermes -z`, which approves every command and drops the variable.
  plan.args.push('chat');
  if (run.mode !== 'interactive')
    plan.args.push('--oneshot', '--quiet', ...(prompt.startsWith('-') ? [`--query=${prompt}`] : ['-q', prompt]));
  if (run.resume) plan.args.push('--resume', run.resume.sessionId);
  if (payload.model) plan.args.push(`--model=${payload.model}`);
  plan.args.push(...asFlags(payload.settings), ...(run.extraArgs ?? []));
  return plan.build('hermes');
};

export const hermes: Harness = {
  id: 'hermes',
  name: 'Hermes',
  command: 'hermes',
  install: 'pipx install hermes-agent',
  tested: undefined,
  support: { text: 'native', knowledge: 'prompt-only', skills: 'prompt-only', mcp: 'none' },
  transports: [],
  servers,
  keepsServersOn: true,
  checkSettings: checkFlags,
  native,
  project,
  probe: {
    sideEffects: ['Hermes runs from a temporary home, without your logins, keys or servers. It may look for updates.'],
    project(payload, run, sinkUrl) {
      const { plan, secretEnv } = project({ ...payload, model: undefined, settings: {} }, run);
      const model = { default: 'sink', provider: 'custom', base_url: `${sinkUrl}/v1`, api_key: 'bindery-probe' };
      const config = { model, context_file_max_chars: readHermesConfig(run.host).values.context_file_max_chars };
      const files = [
        ...borrowHome(run.host, hermesHome(run.host), 'home', (name) =>
          ['SOUL.md', 'memories', 'skills'].includes(name),
        ),
        { path: 'home/config.yaml', content: JSON.stringify(config) },
      ];
      return {
        plan: { ...plan, files: [...plan.files, ...files] },
        env: secretEnv,
        unset: /_(API_KEY|TOKEN|BASE_URL)$|^(AWS_|HERMES_(INFERENCE|MODEL))/,
        guards: { HERMES_HOME: join(run.runDir, 'home') },
      };
    },
    sourcesIn: () => [],
  },
  readEvent(_, progress, line) {
    const session = SESSION_LINE.exec(line)?.[1];
    progress.sessionId = session ?? progress.sessionId;
    if (session || (progress.result?.length ?? 0) > 4_000_000) return [];
    progress.result = progress.result === undefined ? line : `${progress.result}\n${line}`;
    return line.trim() ? [{ type: 'run.message', payload: { text: line } }] : [];
  },
  readExit({ code, stderr }, progress) {
    progress.sessionId ??= SESSION_LINE.exec(stderr)?.[1];
    progress.succeeded = progress.delivered = code === 0;
    progress.result = progress.result?.trim();
  },
  failures: [
    { pattern: /api.?key|provider|authenticat/i, code: 'not-logged-in', fix: 'Run hermes setup in a terminal.' },
  ],
};
