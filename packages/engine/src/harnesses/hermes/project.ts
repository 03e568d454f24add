import { asString, dig } from '../../files/values';
import { asFlags } from '../flags';
import type { Harness } from '../harness';
import { PlanBuilder } from '../plan-builder';
import { readHermesConfig } from './home';

const VARIABLE = 'HERMES_EPHEMERAL_SYSTEM_PROMPT';
export const project: Harness['project'] = (payload, run) => {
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
