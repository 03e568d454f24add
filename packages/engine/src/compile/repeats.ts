// Nothing arrives twice, also where the catalog holds several copies of it.
import { oneLine } from '../files/text';
import { identityOf } from '../mcp/copies';
import type { Outcome } from './compile';
import { type CompileContext, type CompiledItem, type Contribution, omit } from './contribution';
import { isBorrowed } from './instruction';
import { statementsOf, withoutStatements } from './repeated-text';

type Included = Outcome & { readonly compiled: Contribution };

const keyOf = ({ decision }: Outcome) => decision.candidate.key;
const serverNameOf = ({ compiled, decision }: Included) => compiled.serverName ?? decision.candidate.id;
const repeatOf = (first: Outcome) => omit('repeated', `the View has it already, as ${keyOf(first)}`);
const givesWay = ({ decision: { candidate } }: Outcome) =>
  candidate.kind === 'instruction'
    ? isBorrowed(candidate.value)
    : (candidate.kind === 'skill' || candidate.kind === 'tool') &&
      Boolean(candidate.value.unlessLoaded ?? 'native' in candidate.value);

const fillsGap = ({ decision: { candidate } }: Outcome) => candidate.kind === 'instruction' && candidate.value.fillsGap;
const rankOf = (outcome: Outcome) => Number(givesWay(outcome)) + Number(Boolean(fillsGap(outcome)));

/** Whether a later skill or server is a copy of an earlier one, or its namesake that gives way. */
function repeats(later: Included, earlier: Included): boolean {
  const [{ skill, server }, first] = [later.compiled, earlier.compiled];
  if (skill)
    return skill.name === first.skill?.name && (givesWay(later) || skill.description === first.skill.description);
  if (!server || !first.server || !givesWay(later)) return false;
  const [name, firstName] = [serverNameOf(later), serverNameOf(earlier)];
  return (givesWay(earlier) && name === firstName) || identityOf(name, server) === identityOf(firstName, first.server);
}

function* repeatedCopies(included: readonly Included[]): Generator<[Outcome, CompiledItem]> {
  const kept: Included[] = [];
  for (const outcome of included.filter(({ compiled }) => compiled.skill ?? compiled.server)) {
    const first = kept.find((earlier) => repeats(outcome, earlier));
    if (first) yield [outcome, repeatOf(first)];
    else kept.push(outcome);
  }
}

function* repeatedTexts(included: readonly Included[], { native }: CompileContext): Generator<[Outcome, CompiledItem]> {
  const instructions = included.filter(({ compiled }) => compiled.passage?.section === 'instructions');
  if (!instructions.some(givesWay)) return;
  const statements = new Set(native.flatMap(({ kind, sent = '' }) => (kind === 'skill' ? [] : statementsOf(sent))));
  const wholeTexts = new Map<string, Outcome>();
  for (const outcome of instructions) {
    const { compiled } = outcome;
    const [, heading = '', body = ''] = /^(.*\n)([^]*)/.exec(compiled.passage?.text ?? '') ?? [];
    const first = wholeTexts.get(oneLine(body));
    const rest = withoutStatements(body, statements);
    if (givesWay(outcome) && compiled.passage) {
      const passage = { ...compiled.passage, text: heading + rest };
      if (first) yield [outcome, repeatOf(first)];
      else if (!rest) yield [outcome, omit('repeated', 'the model gets all of it already')];
      else if (rest !== body) yield [outcome, { ...compiled, passage, remark: 'without what the model gets already' }];
    }
    wholeTexts.set(oneLine(body), first ?? outcome);
    for (const statement of statementsOf(body)) statements.add(statement);
  }
}

export function dropRepeats(outcomes: readonly Outcome[], context: CompileContext): readonly Outcome[] {
  // What the user wrote for Bindery comes first, a file that fills a gap last, and otherwise the nearest.
  const included = outcomes
    .filter((outcome): outcome is Included => outcome.compiled.inclusion !== 'omitted')
    .sort((a, b) => rankOf(a) - rankOf(b) || (b.compiled.belongsTo?.length ?? 0) - (a.compiled.belongsTo?.length ?? 0));
  const changed = new Map([...repeatedCopies(included), ...repeatedTexts(included, context)]);
  return outcomes.map((outcome) => ({ ...outcome, compiled: changed.get(outcome) ?? outcome.compiled }));
}
