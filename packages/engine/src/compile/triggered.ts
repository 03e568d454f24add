import { join } from 'node:path';
import type { Candidate } from '../resolve/candidate';
import type { Decision } from '../select/select';
import { compileDecision, type Outcome } from './compile';
import { bullet, type CompileContext, type Contribution } from './contribution';

/** Why the task at hand calls for an item that would otherwise wait until the agent asks for it. */
export type Trigger = (candidate: Candidate, waiting: Contribution) => string | undefined;

/** An instruction is then sent whole. A skill or a document is pointed out. */
export function compileTriggered(decision: Decision, context: CompileContext, trigger: Trigger | undefined): Outcome {
  const compiled = compileDecision(decision, context);
  const { candidate } = decision;
  const why = compiled.inclusion === 'on-demand' && !compiled.skill?.manual && trigger?.(candidate, compiled);
  if (!why) return { decision, compiled };
  const triggered: Decision = {
    ...decision,
    verdict: 'selected',
    reason: { code: 'triggered', message: why },
    provenance: [...decision.provenance, { layer: 'session', source: 'the prompt', action: 'selected', detail: why }],
  };
  if (candidate.kind === 'instruction') {
    const whole = { ...candidate, value: { ...candidate.value, load: 'always' as const } };
    return { decision: triggered, compiled: compileDecision({ ...triggered, candidate: whole }, context) };
  }
  const { skill, passage } = compiled;
  const text = skill ? bullet(`The skill ${skill.name}: ${join(skill.path, 'SKILL.md')}`) : (passage?.text ?? '');
  return { decision: triggered, compiled: { ...compiled, passage: { ...passage, section: 'relevant', text } } };
}
