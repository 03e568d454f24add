import { diagnostic } from '@bindery/schema';
import { asString, hashOf } from '../../files/values';
import type { Harness, Payload, Projection, Run } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder, tooLargeFor } from '../plan-builder';
import { replacementFor } from '../transcripts';
import { KEY_IGNORED, refuseOthers, sortForAppServer, usesAppServer } from './app-server-arguments';
import { INSTRUCTIONS, takeOverlappingArgs } from './arguments';
import { readLaunchConfig } from './config';
import { startDialogue } from './dialogue';
import { previewHandshake } from './handshake';
import { configFlags, launchConfig, usersInstructions } from './launch-config';
import { withOff } from './off-switches';
import { continueSession, updateSession } from './resume';

const EXEC_FLAGS = ['--json', '--skip-git-repo-check'];
const SERVER_LOGS = ['codex_mcp_startup=warn', 'codex_mcp::rmcp_client=warn'];

/** For `exec` and the terminal, which take everything as arguments. */
function commandArgs(run: Run, config: string[], model: string | undefined, ownArgs: string[]): string[] {
  const { resume } = run;
  const options = [...config, ...modelFlag(model, ownArgs)];
  const session = resume ? [resume.sessionId] : [];
  // Left to itself, a resumed session works in the folder that it last had, even if that has moved.
  const folder = ownArgs.some((arg) => /^(-C|--cd\b)/.test(arg)) ? [] : [`--cd=${run.cwd}`];
  if (run.mode !== 'interactive') {
    const command = ['exec', ...(resume ? [...folder, 'resume'] : [])];
    return [...command, ...EXEC_FLAGS, ...options, ...ownArgs, '--', ...session, '-'];
  }
  // Without any -c, Codex would share a daemon, whose commands keep the first launch's environment.
  const alone = config.length || ownArgs.includes('--no-daemon') ? [] : ['--no-daemon'];
  return [...(resume ? ['resume', ...folder] : []), ...alone, ...options, ...session, ...ownArgs];
}

/** A View that is explained for no mode in particular may be meant for a terminal. */
function warnIfTooLargeForTerminal({ mode, report }: Run, instructions: string): void {
  const tooLarge = !mode && tooLargeFor('codex', configFlags({ [INSTRUCTIONS]: instructions }));
  if (!tooLarge) return;
  const message = `Only a headless launch can take this View. In a terminal, ${tooLarge.message}`;
  report.add({ ...diagnostic('projection-too-large', { ...tooLarge, message }), severity: 'warning' });
}

/** An `ephemeral` run saves no session. */
export function planRun(payload: Payload, run: Run, ephemeral?: true): Projection {
  const { host, cwd, resume } = run;
  const plan = new PlanBuilder(payload, run);
  const extra = takeOverlappingArgs(run.extraArgs ?? []);
  // Codex refuses a flag that is given twice, and the app server needs neither.
  const ownArgs = run.mode === 'interactive' ? extra.args : extra.args.filter((arg) => !EXEC_FLAGS.includes(arg));
  const own = sortForAppServer(ownArgs);
  const isServed = usesAppServer(run, own);
  const text = plan.renderText(isServed ? 'developerInstructions on stdin' : `-c ${INSTRUCTIONS}`, plan.skillPassages);
  const { [INSTRUCTIONS]: profilesInstructions, ...settings } = withOff(host, cwd, payload.settings, payload.off);
  const added = [asString(profilesInstructions), extra.instructions, text].filter(Boolean).join('\n\n');
  const instructions = added ? [usersInstructions(run), added].filter(Boolean).join('\n\n') : undefined;
  const config = configFlags({
    ...(instructions && !isServed && { [INSTRUCTIONS]: instructions }),
    ...launchConfig(plan, payload, run, [settings, extra.tables]),
  });

  // Only Codex's log says that a local server did not start.
  if (payload.servers.length && run.mode !== 'interactive')
    plan.setVariable('RUST_LOG', [host.env.RUST_LOG || 'error', ...SERVER_LOGS].join(','));

  if (isServed) plan.args.push('app-server', ...config, ...own.args);
  else plan.args.push(...commandArgs(run, config, payload.model, ephemeral ? ['--ephemeral'] : ownArgs));
  if (resume && resume.heldText !== hashOf(added))
    plan.preflights.push(updateSession(resume.sessionId, replacementFor(added), config));
  const notices = continueSession(plan, run, text, config);
  const built = plan.build('codex');
  const projection = { ...built, notices, plan: { ...built.plan, text: added } };
  if (!isServed) return projection;

  if (instructions) warnIfTooLargeForTerminal(run, instructions);
  const thread = {
    developerInstructions: instructions?.toWellFormed(),
    model: own.model ?? payload.model,
    sandbox: own.sandbox,
    ephemeral,
    resume: resume && { threadId: resume.sessionId, config: readLaunchConfig(host, cwd, settings) },
  };
  return {
    ...projection,
    plan: { ...projection.plan, input: previewHandshake(thread) },
    dialogue: startDialogue(run, thread),
    notices: host.env.CODEX_API_KEY ? [KEY_IGNORED] : [],
    refusal: refuseOthers(own) ?? built.refusal,
  };
}

export const buildPlan: Harness['project'] = (payload, run) => planRun(payload, run);
