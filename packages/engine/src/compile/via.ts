// What a View gives up when it reaches a session through a shim or a hook, and not through a launch of Bindery's own.
import { diagnostic, type Diagnostic, plural, type Reason } from '@bindery/schema';
import type { Harness, Payload, Projection, Run } from '../harnesses/harness';
import { PlanBuilder } from '../harnesses/plan-builder';
import { replacementFor } from '../harnesses/transcripts';
import type { ResolvedProfile } from '../resolve/profile';
import type { Outcome } from './compile';
import { type CompileContext, type Contribution, omit } from './contribution';
import { type KeyedPassage, render, SECTIONS, skillPassage } from './render';

export interface Via {
  readonly kind: 'shim' | 'hook';
  /** The flag by which the session allows no MCP servers but its own. */
  readonly refusesServers?: string;
}

const TOO_LONG = 'hook-limit';
const NAMED = 5;
const NOTHING_OFF = { skills: [], plugins: [], subagents: [], servers: [] };

/** Stands for the folder of the on-demand texts, whose length is not known yet. */
const LONG_FOLDER = '/'.padEnd(160, 'x');

/** A hook carries no settings. A shim must start the harness, so it drops those that are known to be wrong. */
export function profileVia(via: Via | undefined, profile: ResolvedProfile, harness: Harness): ResolvedProfile {
  if (via?.kind === 'hook') return { ...profile, native: {}, model: undefined, switchOff: NOTHING_OFF };
  return via && harness.checkSettings?.(profile.native).length ? { ...profile, native: {} } : profile;
}

function withhold(outcomes: readonly Outcome[], reasonFor: (key: string, item: Contribution) => Reason | undefined) {
  return outcomes.map((outcome): Outcome => {
    const { decision, compiled } = outcome;
    const reason = compiled.inclusion === 'omitted' ? undefined : reasonFor(decision.candidate.key, compiled);
    return reason ? { ...outcome, compiled: { ...omit(reason.code, reason.message), path: compiled.path } } : outcome;
  });
}

/** A skill is text where the model is only told its path. */
function passageOf({ support }: Harness, key: string, { passage, skill }: Contribution): KeyedPassage | undefined {
  if (skill && (skill.pointerOnly || support.skills === 'prompt-only')) return skillPassage({ key, ...skill });
  return passage && { key, ...passage };
}

const leftOutNote = ({ id }: Harness, count: number): KeyedPassage => ({
  key: '~',
  section: 'last',
  text: `${plural(count, 'more item')} did not fit here. "bindery explain --via shim --harness ${id} --content" prints them all.`,
});

/** The keys of the passages that do not fit. Those that the model reads first are kept first, and none is cut. */
function overflowOf(passages: readonly KeyedPassage[], harness: Harness): Set<string> {
  const fit = (some: readonly KeyedPassage[]) => harness.sessionHook?.fits(replacementFor(render(some, LONG_FOLDER)));
  if (fit(passages)) return new Set();
  const rank = ({ section }: KeyedPassage) => Object.keys(SECTIONS).indexOf(section);
  const kept = [leftOutNote(harness, passages.length)];
  const overflow = new Set<string>();
  for (const passage of passages.toSorted((a, b) => rank(a) - rank(b) || (b.priority ?? 0) - (a.priority ?? 0)))
    if (fit([...kept, passage])) kept.push(passage);
    else overflow.add(passage.key);
  return overflow;
}

function throughHook(outcomes: readonly Outcome[], harness: Harness): readonly Outcome[] {
  const limit = harness.sessionHook?.limit;
  const texts = withhold(outcomes, (key, item) =>
    passageOf(harness, key, item) || item.ownServer
      ? undefined
      : { code: 'not-text', message: 'a hook carries text alone' },
  );
  const passages = texts.flatMap(({ decision, compiled }) =>
    compiled.inclusion === 'omitted' ? [] : (passageOf(harness, decision.candidate.key, compiled) ?? []),
  );
  const overflow = overflowOf(passages, harness);
  return withhold(texts, (key) =>
    overflow.has(key) ? { code: TOO_LONG, message: `${harness.name} takes only ${limit} from a hook` } : undefined,
  );
}

/** Neither may stop a session. So an item with an error stays out, and no server is required. */
export function outcomesVia(via: Via | undefined, all: readonly Outcome[], context: CompileContext) {
  if (!via) return all;
  // An item that refers to something unknown is sound in itself.
  const errors = context.report.diagnostics.filter(
    ({ severity, code }) => severity === 'error' && code !== 'reference-unknown',
  );
  const safe = withhold(all, (key, { server, ownServer }) => {
    const error = errors.find(({ item }) => item === key);
    if (error) return { code: error.code, message: `it has an error: ${error.message.replace(/\.$/, '')}` };
    const isRefused = via.refusesServers && (server ?? ownServer);
    return isRefused ? { code: 'switched-off', message: `the session has ${via.refusesServers}` } : undefined;
  }).map((outcome) => ({ ...outcome, compiled: { ...outcome.compiled, required: undefined } }));
  return via.kind === 'hook' ? throughHook(safe, context.harness) : safe;
}

/** The Plan of a hook is its text, and the on-demand texts that this points to. */
export function hookPlanFor(harness: Harness, leftOut: number) {
  return (payload: Payload, run: Run): Projection => {
    const plan = new PlanBuilder(payload, run);
    plan.renderText('SessionStart hook', [...plan.skillPassages, ...(leftOut ? [leftOutNote(harness, leftOut)] : [])]);
    return plan.build(harness.command);
  };
}

export const countTooLongForHook = (outcomes: readonly Outcome[]): number =>
  outcomes.filter(({ compiled }) => 'reason' in compiled && compiled.reason.code === TOO_LONG).length;

/** For a user who has the hook: what of this View a session lacks if only the hook reaches it. */
export function diagnoseHook(outcomes: readonly Outcome[], profile: ResolvedProfile, harness: Harness): Diagnostic[] {
  const keys = throughHook(outcomes, harness).flatMap((outcome, index) =>
    outcome === outcomes[index] ? [] : outcome.decision.candidate.key,
  );
  const lost = [
    ...keys.slice(0, NAMED),
    ...(keys.length > NAMED ? [plural(keys.length - NAMED, 'other item')] : []),
    ...(profile.model || Object.keys(profile.native).length ? ["the Profile's settings"] : []),
    ...(Object.values(profile.switchOff).some(({ length }) => length) ? ["the Profile's switchOff"] : []),
  ];
  if (!lost.length) return [];
  return [
    diagnostic('hook-text-only', {
      message: `A hook carries text alone, up to ${harness.sessionHook?.limit}. A session that only the hook reaches goes without ${lost.join(', ')}.`,
      fix: `Start ${harness.command} through its shim. "bindery explain --via hook --harness ${harness.id}" shows what the hook gives.`,
    }),
  ];
}
