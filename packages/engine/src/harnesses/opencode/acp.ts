// What `opencode acp` needs in order to behave as `opencode run` does.
import { randomUUID } from 'node:crypto';
import { asString, type Table } from '../../files/values';
import { type AcpDialect, startAcpReader } from '../acp/reader';
import type { AcpDialogue } from '../dialogue';
import type { Payload, Run } from '../harness';
import { readArguments, wordsOf } from '../invocation';
import type { PlanBuilder } from '../plan-builder';
import { DENIAL_FIX, REFUSAL } from './events';
import { withRules } from './permissions';

export const dialect: AcpDialect = { fix: DENIAL_FIX, refusal: REFUSAL, toolOf: ({ title }) => asString(title) };

/**
 * ACP takes no title, and a session without one would cost a further call of the model. Nor does it pass on a subagent's
 * requests, which would wait for ever. `permission` is the launch's setting so far.
 */
export const configForAcp = (permission: unknown): Table => ({
  agent: { title: { disable: true } },
  permission: withRules(permission, { task: 'deny' }),
});

/** Flags of `run` that ACP takes as options of the session. */
const OPTION_FLAGS = { mode: ['--agent'], model: ['-m', '--model'], effort: ['--variant'] };
const ALL_OPTION_FLAGS = Object.values(OPTION_FLAGS).flat();

const otherArguments = (args: readonly string[]) =>
  args.filter(
    (arg, index) => ![arg.split('=')[0], args[index - 1]].some((flag = '') => ALL_OPTION_FLAGS.includes(flag)),
  );

export function planAcp(plan: PlanBuilder, payload: Payload, { cwd, resume, extraArgs = [] }: Run): AcpDialogue {
  // It also opens an HTTP server, through which any process could otherwise answer its requests.
  plan.args.push(...wordsOf('acp --hostname=127.0.0.1 --mdns=false'), ...otherArguments(extraArgs));
  plan.setVariable('OPENCODE_SERVER_PASSWORD', '[hidden]', randomUUID());
  const given = readArguments(extraArgs, ALL_OPTION_FLAGS);
  const options = Object.entries(OPTION_FLAGS).flatMap(([configId, flags]) => {
    const value = given.valueOf(...flags) ?? (configId === 'model' ? payload.model : undefined);
    return value ? { configId, value } : [];
  });
  return { protocol: 'acp', cwd, resume, options, explainsDenials: true, reader: startAcpReader(dialect) };
}
