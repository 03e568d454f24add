import { shortId } from '../files/safe-name';
import type { Outcome } from './compile';
import { omit } from './contribution';

const textOf = ({ compiled }: Outcome) => (compiled.inclusion === 'always' ? compiled.passage?.text : undefined);

/** Takes out each passage that another item sends, and each role, fact or resource that it has its own version of. */
function withoutRepeats(text: string, others: readonly Outcome[]): string {
  let rest = `${text}\n`;
  for (const other of others) {
    const { kind, id } = other.decision.candidate;
    const sent = textOf(other);
    if (sent === undefined) continue;
    rest = rest.replace(`\n${sent}\n`, '\n');
    const start = { binding: `\n- ${id} is `, fact: `\n- ${id}: `, resource: `\n${sent.split('\n')[0]}\n` }[
      kind as string
    ];
    const at = start === undefined ? -1 : rest.indexOf(start);
    const length = rest.slice(at + 1).search(kind === 'resource' ? /\n(\n|$)/ : /\n(?! )/);
    if (at >= 0) rest = rest.slice(0, at) + rest.slice(at + 1 + length);
  }
  return rest === `${text}\n`
    ? text
    : rest
        .replace(/^## .*\n+(?=## |(?![^]))/gm, '')
        .replace(/\n{3,}/g, '\n\n')
        .trimEnd();
}

/** A copy of a View must neither double nor contradict the original, where the two meet. */
export function yieldSecondary(outcomes: readonly Outcome[]): readonly Outcome[] {
  if (!outcomes.some(({ decision, compiled }) => decision.candidate.secondary && compiled.inclusion !== 'omitted'))
    return outcomes;
  const primary = outcomes.filter(
    ({ decision, compiled }) => !decision.candidate.secondary && compiled.inclusion !== 'omitted',
  );
  const contentOf = ({ compiled }: Outcome) =>
    compiled.inclusion === 'omitted'
      ? undefined
      : JSON.stringify(
          compiled.server ??
            compiled.skill?.description ??
            compiled.passage?.text.replace(/: \/.*|Instruction \S+/g, ''),
        );
  return outcomes.map((outcome) => {
    const { decision, compiled } = outcome;
    const { kind, id, secondary } = decision.candidate;
    if (!secondary || compiled.inclusion === 'omitted') return outcome;
    const twin = primary.find(
      (one) => one.decision.candidate.key === `${kind}:${shortId(id, [])}` && contentOf(one) === contentOf(outcome),
    );
    if (twin)
      return { decision, compiled: omit('repeated', `the View has it already, as ${twin.decision.candidate.key}`) };
    const text = kind === 'instruction' ? textOf(outcome) : undefined;
    const rest = text && withoutRepeats(text, primary);
    if (!rest || rest === text || !compiled.passage) return outcome;
    if (!rest.includes('\n')) return { decision, compiled: omit('repeated', 'the View has all of it already') };
    return {
      ...outcome,
      compiled: {
        ...compiled,
        remark: 'without what the View has from elsewhere',
        passage: { ...compiled.passage, text: rest },
      },
    };
  });
}
