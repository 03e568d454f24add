import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import { withTilde } from '../../files/paths';
import { readText } from '../../files/text';
import { asString } from '../../files/values';
import { redact } from '../../secrets/redact';
import { asFlags } from '../flags';
import type { Harness, Payload, Projection, Run } from '../harness';
import { withoutTakenFlags } from '../own-arguments';
import { PlanBuilder } from '../plan-builder';
import { hermesHome, inProfile, readHermesConfig } from './home';
import { configuredPrompt } from './own-prompt';

const VARIABLE = 'HERMES_EPHEMERAL_SYSTEM_PROMPT';

function chosenProfile({ settings }: Payload, { extraArgs = [] }: Run): string | undefined {
  let profile = asString(settings.profile);
  withoutTakenFlags(extraArgs, /^(-p|--profile)(?:=(.*))?$/, (_, value) => Boolean((profile ??= value)));
  return profile;
}

/** The variable replaces the user's own prompt, so that is sent again: whole, as Hermes would have sent it. */
function setPrompt(plan: PlanBuilder, run: Run, home: string, text: string): void {
  const { host } = run;
  const exported = host.env[VARIABLE];
  const own = exported || configuredPrompt(run, readHermesConfig(host, home));
  // Hermes fills in the variables of its configuration, and leaves an unset one as written.
  const filled = exported || own.replace(/\$\{(\w+)\}/g, (reference, name: string) => host.env[name] ?? reference);
  const withView = (prompt: string) => (prompt ? `${prompt}\n\n${text}` : text);
  plan.setVariable(VARIABLE, withView(redact(own, host.findSecrets(own))), withView(filled));
}

function warnIfTextIsLost({ host, report }: Run, home: string, wantsTui: boolean): void {
  const warn = (cause: string, fix: string) =>
    report.add(diagnostic('not-projected', { message: `The View does not reach Hermes: ${cause}.`, fix }));
  if (wantsTui) warn('its TUI takes no text for one launch', 'Launch it without --tui.');
  const path = join(home, '.env');
  const dotenv = readText(host, path);
  if (typeof dotenv === 'string' && new RegExp(`^[ \\t]*(export +)?${VARIABLE} *=`, 'm').test(dotenv))
    warn(`${withTilde(path, host.home)} replaces ${VARIABLE}`, 'Move that text to agent.system_prompt in config.yaml.');
}

export function buildPlanIn(payload: Payload, run: Run, home: string): Projection {
  const plan = new PlanBuilder(payload, run);
  const ownArgs = [...asFlags(payload.settings), ...(run.extraArgs ?? [])];
  const wantsTui = ownArgs.includes('--tui');
  const text = plan.renderText(VARIABLE, plan.skillPassages);

  // Not `hermes -z`, which approves every command and drops the variable.
  plan.args.push('chat');
  if (text) {
    setPrompt(plan, run, home, text);
    warnIfTextIsLost(run, home, wantsTui);
    // The configuration may choose the TUI, which ignores the variable.
    if (!wantsTui) plan.args.push('--cli');
  }
  if (run.mode !== 'interactive') plan.args.push('--quiet', '--format=stream-json', '--query-file=-');
  if (run.resume) plan.args.push('--resume', run.resume.sessionId);
  if (payload.model) plan.args.push(`--model=${payload.model}`);
  plan.args.push(...ownArgs);
  return plan.build('hermes');
}

export const buildPlan: Harness['project'] = (payload, run) =>
  buildPlanIn(payload, run, hermesHome(inProfile(run.host, chosenProfile(payload, run))));
