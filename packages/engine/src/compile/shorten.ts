// A harness that starts bare must start with a long skill list or a long imported file too.
import { diagnostic, formatNumber, plural } from '@bindery/schema';
import { byteLength } from '../files/text';
import { compileDecision, type Outcome } from './compile';
import { type CompileContext, omit, type SkillFolder } from './contribution';
import { isBorrowed } from './instruction';
import { skillPassage } from './render';

/** About 4,000 tokens. Harnesses give their own lists a like share of the context. */
const SKILL_LIST_BYTES = 16 * 1024;
const MAX_SKILL_LIST_BYTES = 48 * 1024;
const SHORTEST_DESCRIPTION = 60;
/** The system allows 128 KiB, and headings and the user's own text need some of that. */
const INLINE_TEXT_BYTES = 112 * 1024;

const skillOf = ({ compiled }: Outcome) => (compiled.inclusion === 'omitted' ? undefined : compiled.skill);
const lineBytes = (skill: SkillFolder) => byteLength(skillPassage({ key: '', ...skill }).text) + 1;
const sum = (sizes: readonly number[]) => sizes.reduce((total, size) => total + size, 0);

function cutTo(skill: SkillFolder, length: number): SkillFolder {
  const characters = [...skill.description];
  return characters.length > length ? { ...skill, description: `${characters.slice(0, length - 1).join('')}…` } : skill;
}

/** For a harness whose skills Bindery lists. Descriptions are cut evenly, and only a list of hundreds loses skills. */
function shortenSkills(outcomes: readonly Outcome[], { harness, report }: CompileContext): readonly Outcome[] {
  const skills = outcomes.flatMap((outcome) => skillOf(outcome) ?? []);
  const fits = (length: number) => sum(skills.map((skill) => lineBytes(cutTo(skill, length)))) <= SKILL_LIST_BYTES;
  if (harness.support.skills !== 'prompt-only' || harness.keepsReferences || fits(Infinity)) return outcomes;
  const length = [1000, 750, 500, 350, 250, 175, 120, 90].find(fits) ?? SHORTEST_DESCRIPTION;
  let bytes = 0;
  let dropped = 0;
  const shortened = outcomes.map((outcome): Outcome => {
    const { decision, compiled } = outcome;
    if (compiled.inclusion === 'omitted' || !compiled.skill) return outcome;
    const skill = cutTo(compiled.skill, length);
    if ((bytes += lineBytes(skill)) <= MAX_SKILL_LIST_BYTES) return { ...outcome, compiled: { ...compiled, skill } };
    dropped++;
    return { decision, compiled: omit('shortened', 'the list of skills is full') };
  });
  if (dropped || skills.some((skill) => cutTo(skill, length) !== skill))
    report.add(
      diagnostic('shortened', {
        message: `The list of ${plural(skills.length, 'skill')} is too long, so ${harness.name} gets ${length} characters of each description${dropped ? `, and ${formatNumber(dropped)} of them not at all` : ''}.`,
        fix: 'Exclude the skills that this Profile does not need.',
      }),
    );
  return shortened;
}

function sizeOf({ compiled }: Outcome): number {
  if (compiled.inclusion === 'omitted') return 0;
  // As it is quoted, which makes it longer.
  return compiled.skill ? lineBytes(compiled.skill) : byteLength(JSON.stringify(compiled.passage?.text ?? ''));
}

/** The longest imported files become pointers until the rest fits. What the user wrote for Bindery is theirs to shorten. */
function deferLongFiles(outcomes: readonly Outcome[], context: CompileContext): readonly Outcome[] {
  const { harness, native, report } = context;
  if (!harness.takesTextInline) return outcomes;
  const resent = native.map(({ kind, sent = '' }) => (kind === 'config' ? byteLength(sent) : 0));
  let excess = sum([...outcomes.map(sizeOf), ...resent]) - INLINE_TEXT_BYTES;
  const deferred = new Map<Outcome, Outcome>();
  for (const outcome of excess > 0 ? outcomes.toSorted((a, b) => sizeOf(b) - sizeOf(a)) : []) {
    const { decision, compiled } = outcome;
    const { candidate } = decision;
    if (excess <= 0) break;
    if (compiled.inclusion !== 'always' || candidate.kind !== 'instruction' || !isBorrowed(candidate.value)) continue;
    const pointer = { ...outcome, compiled: compileDecision({ ...decision, verdict: 'deferred' }, context) };
    deferred.set(outcome, pointer);
    excess -= sizeOf(outcome) - sizeOf(pointer);
    report.add(
      diagnostic('shortened', {
        item: candidate.key,
        message: `${candidate.key} is too long for ${harness.name} to take at the start, so the model is told where to read it.`,
        fix: 'Shorten the file, or set load: on-demand on its entry.',
      }),
    );
  }
  return outcomes.map((outcome) => deferred.get(outcome) ?? outcome);
}

export const shortenToFit = (outcomes: readonly Outcome[], context: CompileContext): readonly Outcome[] =>
  deferLongFiles(shortenSkills(outcomes, context), context);
