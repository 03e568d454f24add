// A task's file. It is edited line by line, so that whatever else the user writes in it stays.
import { asString, hashOf, oneLine, sectionsOf, splitFrontMatter } from '@bindery/engine';
import { basename } from 'node:path';
import { withFrontMatter } from '../front-matter';
import type { Task } from './schema';

const CRITERION = /^\s*(?:[-*+]|\d+[.)])\s+\[.\]\s+(.*)/;
const EVIDENCE = /^\s+(?:[-*+]\s+)?evidence:\s*(\S.*)/i;
/** An indented line that starts no item, quote or code block of its own. */
const WRAPPED = /^\s+(?![-*+]\s|\d+[.)]\s|>|```|~~~)\S/;
const ENTRY = /^(checkpoint|handoff)\b[:,]? *(.*)/i;

/** The checkpoints and handoffs. The first heading is always the goal, and an entry ends where another begins. */
function entriesIn(text: string) {
  const sections = sectionsOf(text)
    .slice(1)
    .filter(({ title }) => ENTRY.test(title));
  return sections.map(({ title, line, lastLine }, index) => {
    const [, kind = '', at = ''] = ENTRY.exec(title) ?? [];
    const end = Math.min(lastLine, (sections[index + 1]?.line ?? Infinity) - 1);
    return { kind: kind.toLowerCase() as 'checkpoint' | 'handoff', at, line, end };
  });
}

export function parseTaskCriteria(text: string) {
  const lines = text.split('\n');
  const entries = entriesIn(text);
  let fenced = false;
  // A criterion's own text runs from `first` to `textEnd`, and its evidence to `last`.
  const criteria: { text: string; evidence: string[]; first: number; textEnd: number; last: number }[] = [];
  lines.forEach((line, index) => {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    if (fenced || entries.some((entry) => index >= entry.line && index < entry.end)) return;
    const own = CRITERION.exec(line)?.[1];
    const evidence = EVIDENCE.exec(line)?.[1];
    const open = criteria.at(-1);
    if (own !== undefined) criteria.push({ text: own.trim(), evidence: [], first: index, textEnd: index, last: index });
    else if (evidence && open) Object.assign(open, { last: index, evidence: [...open.evidence, evidence.trim()] });
    else if (open?.last === index - 1 && WRAPPED.test(line)) {
      const joined = (before = '') => `${before} ${line.trim()}`;
      if (open.evidence.length) open.evidence.push(joined(open.evidence.pop()));
      else Object.assign(open, { text: joined(open.text), textEnd: index });
      open.last = index;
    }
  });
  return criteria;
}

export function parseTask(path: string, text: string): Task {
  const { fields } = splitFrontMatter(text);
  const id = basename(path, '.md');
  const lines = text.split('\n');
  const criteria = parseTaskCriteria(text).map(({ text: own, evidence }, index) => ({
    number: index + 1,
    text: own,
    evidence,
  }));
  const checkpoints = entriesIn(text)
    .map(({ kind, at, line, end }) => ({
      kind,
      at,
      text: lines.slice(line, end).join('\n').replace(/^> ?/gm, '').trim(),
    }))
    .filter((entry) => entry.text);
  const proven = criteria.length > 0 && criteria.every(({ evidence }) => evidence.length);
  const status = fields.status === 'done' && proven ? 'done' : 'open';
  const goal = sectionsOf(text)[0]?.title ?? id;
  return {
    id,
    path,
    goal,
    project: asString(fields.project) ?? null,
    status,
    criteria,
    checkpoints,
    hash: hashOf([goal, criteria.map((one) => one.text)], 12),
    briefing: taskBriefing({ id, goal, criteria, checkpoints }),
  };
}

export const newTaskText = (
  fields: { project?: string; created: string },
  goal: string,
  criteria: readonly string[],
): string =>
  withFrontMatter(
    { type: 'task', status: 'open', ...fields },
    `# ${oneLine(goal)}\n\n## Acceptance criteria\n\n${criteria.map((one) => `- [ ] ${oneLine(one)}`).join('\n')}`,
  );

/** The entry is written as a block quote, so that its text cannot be read as a criterion or as another entry. */
export const withTaskProgressEntry = (
  text: string,
  kind: 'Checkpoint' | 'Handoff',
  at: string,
  entry: string,
): string =>
  `${text.trimEnd()}\n\n## ${kind} ${at}\n\n${entry
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n')}\n`;

/** Undefined if there is no such criterion. */
export function withCriterionEvidence(text: string, number: number, evidence: string): string | undefined {
  const criterion = parseTaskCriteria(text)[number - 1];
  if (!criterion) return undefined;
  const lines = text.split('\n').map((line, index) => (index === criterion.first ? line.replace('[ ]', '[x]') : line));
  return lines.toSpliced(criterion.last + 1, 0, `  - Evidence: ${oneLine(evidence)}`).join('\n');
}

/** What an agent is told: the latest handoff, and the latest checkpoint if that came after it. */
function taskBriefing({
  id,
  goal,
  criteria,
  checkpoints,
}: Pick<Task, 'id' | 'goal' | 'criteria' | 'checkpoints'>): string {
  const latest = new Set([checkpoints.findLast(({ kind }) => kind === 'handoff'), checkpoints.at(-1)]);
  return [
    `## Your task: ${id}\n${goal}`,
    [
      'It is complete once each criterion has evidence:',
      ...criteria.map(
        ({ number, text, evidence }) =>
          `${number}. ${text} (${evidence.length ? `evidence: ${evidence.join('; ')}` : 'no evidence yet'})`,
      ),
    ].join('\n'),
    ...[...latest].flatMap((entry) =>
      entry ? `### Latest ${entry.kind}${entry.at && `, ${entry.at}`}\n${entry.text}` : [],
    ),
  ].join('\n\n');
}
