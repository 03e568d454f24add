import { CHECK_STATES, diagnostic, type Settings } from '@bindery/schema';
import type { Finding } from '../checks/finding';
import type { Candidate } from '../resolve/candidate';
import type { Decision } from '../select/select';
import type { Outcome } from './compile';
import type { CompileContext } from './contribution';
import { keepGapFillers } from './gaps';
import { obeyAdministrator } from './managed';
import { outOfReach } from './reach';
import { dropRepeats } from './repeats';
import { dropDuplicates } from './drop-duplicates';
import { shortenToFit } from './shorten';
import { compileTriggered, type Trigger } from './triggered';

/** An item that is left out for one of these reasons is not checked for freshness. */
const UNUSED = ['load-never', 'not-projected', 'switched-off', 'manual-only'];

interface Compilation {
  readonly trigger: Trigger | undefined;
  /** The Profile's, for this harness. */
  readonly settings: Settings;
  readonly checkFreshness: (candidate: Candidate) => Finding[];
}

function withinReach(decision: Decision, context: CompileContext): Decision {
  const reason = decision.verdict !== 'omitted' && outOfReach(context, decision.candidate);
  return reason ? { ...decision, verdict: 'omitted', reason } : decision;
}

function reportIfRequired({ decision: { candidate, verdict }, compiled }: Outcome, { report }: CompileContext): void {
  const isWanted = candidate.kind === 'tool' && candidate.value.required && verdict !== 'omitted';
  if (!isWanted || compiled.inclusion !== 'omitted' || compiled.reason.code === 'repeated') return;
  report.add(
    diagnostic('required-missing', {
      item: candidate.key,
      message: `${candidate.key} is required, and this launch would lack it: ${compiled.reason.message}.`,
      fix: 'Mend that, or take "required" off the tool.',
    }),
  );
}

/** What becomes of each decision in this harness and folder: first each by itself, and then all together. */
export function compileAll(
  decisions: readonly Decision[],
  context: CompileContext,
  { trigger, settings, checkFreshness }: Compilation,
): readonly Outcome[] {
  const reachable = decisions.map((decision) => withinReach(decision, context));
  const each = keepGapFillers(reachable, context).map((selected): Outcome => {
    const { decision, compiled } = compileTriggered(selected, context, trigger);
    const unused =
      decision.verdict === 'omitted' || (compiled.inclusion === 'omitted' && UNUSED.includes(compiled.reason.code));
    const findings = unused ? [] : checkFreshness(decision.candidate);
    context.report.add(...findings.flatMap((finding) => finding.diagnostic ?? []));
    const freshness = CHECK_STATES.find((state) => findings.some((finding) => finding.state === state));
    return { decision, compiled, freshness };
  });
  const distinct = dropRepeats(dropDuplicates(each), context);
  const outcomes = shortenToFit(obeyAdministrator(distinct, context, settings), context);
  for (const outcome of outcomes) reportIfRequired(outcome, context);
  return outcomes;
}
