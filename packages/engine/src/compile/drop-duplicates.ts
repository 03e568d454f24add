import { shortId } from '../files/safe-name';
import type { Candidate } from '../resolve/candidate';
import type { Outcome } from './compile';
import { omit } from './contribution';
import { SECTIONS } from './render';

const HEADINGS = Object.values(SECTIONS).flatMap(({ heading }) => (/^[\w ]+$/.test(heading) ? heading : []));
const EMPTY_SECTION = new RegExp(`^## (${HEADINGS.join('|')})\\n+(?=## |(?![^]))`, 'gm');

const textOf = ({ compiled }: Outcome) => (compiled.inclusion === 'always' ? compiled.passage?.text : undefined);

/** How the entry for a role, fact or resource starts, and what ends it, in the section that Bindery renders for them. */
function entryOf({ kind, id }: Candidate, sent: string) {
  if (kind === 'binding') return { section: 'roles', start: `\n- ${id} is `, end: /\n(?! )/ } as const;
  if (kind === 'fact') return { section: 'facts', start: `\n- ${id}: `, end: /\n(?! )/ } as const;
  return kind === 'resource'
    ? ({ section: 'resources', start: `\n${sent.split('\n')[0]}\n`, end: /\n(\n|$)/ } as const)
    : undefined;
}

/** Takes out each passage that another item sends, and each role, fact or resource that it has its own version of. */
function withoutRepeats(text: string, others: readonly Outcome[]): string {
  let rest = `${text}\n`;
  for (const other of others) {
    const sent = textOf(other);
    if (sent === undefined) continue;
    const entry = entryOf(other.decision.candidate, sent);
    if (!entry) {
      rest = rest.replace(`\n${sent}\n`, '\n');
      continue;
    }
    const from = rest.indexOf(`\n## ${SECTIONS[entry.section].heading}\n`);
    const at = rest.indexOf(entry.start, from);
    if (from >= 0 && at >= 0 && !rest.slice(from + 1, at).includes('\n## '))
      rest = rest.slice(0, at) + rest.slice(at + 1 + rest.slice(at + 1).search(entry.end));
  }
  return rest === `${text}\n` ? text : rest.replace(EMPTY_SECTION, '').trimEnd();
}

/** Takes out of each item marked `dropIfDuplicate` what the other items send, or have their own version of. */
export function dropDuplicates(outcomes: readonly Outcome[]): readonly Outcome[] {
  if (
    !outcomes.some(({ decision, compiled }) => decision.candidate.dropIfDuplicate && compiled.inclusion !== 'omitted')
  )
    return outcomes;
  const primary = outcomes.filter(
    ({ decision, compiled }) => !decision.candidate.dropIfDuplicate && compiled.inclusion !== 'omitted',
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
    const { kind, id, dropIfDuplicate } = decision.candidate;
    if (!dropIfDuplicate || compiled.inclusion === 'omitted') return outcome;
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
