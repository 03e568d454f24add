import { diagnostic, fieldName, type FieldPath, plural, type Settings, splitKey } from '@bindery/schema';
import { isInside } from '../files/paths';
import { asTable, isTable, type Table } from '../files/values';
import type { ManagedLimits } from '../harnesses/managed';
import type { Outcome } from './compile';
import { type CompileContext, type Contribution, omit } from './contribution';

const NAMED = 5;

function refusalOf({ harness }: CompileContext, limits: ManagedLimits, key: string, compiled: Contribution) {
  const { passage, skill, server, serverName } = compiled;
  if (server) return limits.server?.(serverName ?? splitKey(key).id, server);
  if (skill) return limits.skills ?? (harness.support.skills === 'prompt-only' ? limits.text : undefined);
  return passage && limits.text;
}

/** The single values that the administrator sets otherwise. Lists mostly add up. */
const overriddenIn = (settings: Table, managed: Table, within: FieldPath = []): string[] =>
  Object.entries(settings).flatMap(([name, value]) => {
    const theirs = managed[name];
    if (isTable(value)) return overriddenIn(value, asTable(theirs), [...within, name]);
    return theirs === undefined || theirs === value || Array.isArray(value) ? [] : fieldName([...within, name]);
  });

const isOutside = (path: string | undefined, { cwd }: CompileContext) => path !== undefined && !isInside(path, cwd);

const listed = (names: readonly string[]) =>
  names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${plural(names.length - NAMED, 'other')}` : '');

/** Leaves out what an administrator's settings refuse, and says so. Nothing is sent another way instead. */
export function obeyAdministrator(outcomes: readonly Outcome[], context: CompileContext, settings: Settings) {
  const { managed: limits, report, harness } = context;
  if (!limits) return outcomes;
  const lostByCause = new Map<string, string[]>();
  const lose = (cause: string, what: string) => lostByCause.set(cause, [...(lostByCause.get(cause) ?? []), what]);
  const allowed = outcomes.map((outcome): Outcome => {
    const { decision, compiled } = outcome;
    const { key } = decision.candidate;
    if (compiled.inclusion === 'omitted') return outcome;
    const refusal = refusalOf(context, limits, key, compiled);
    if (refusal) lose(refusal, key);
    else if (limits.permissions && (compiled.autoApprove || isOutside(compiled.readable, context)))
      lose(limits.permissions, `the permission for ${key}`);
    return refusal
      ? { decision, compiled: omit('managed-policy', `your administrator's settings keep it out: ${refusal}`) }
      : outcome;
  });
  for (const name of overriddenIn(settings, limits.values)) lose('they set another value', `the Profile's ${name}`);
  for (const [cause, lost] of lostByCause)
    report.add(
      diagnostic('managed-policy', {
        message: `Your administrator's settings keep ${listed(lost)} from ${harness.name}: ${cause}.`,
        fix: `Ask whoever manages ${limits.path}, or leave that out of the Profile.`,
        location: { path: limits.path },
      }),
    );
  return allowed;
}
