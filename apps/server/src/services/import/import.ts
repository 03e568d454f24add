import { answersTo, findCheckout, HARNESSES, hashOf, unique } from '@bindery/engine';
import { ENTRY_SCHEMAS, type ImportRequest, type ImportResult, splitKey, suggest } from '@bindery/schema';
import { Refusal } from '../../refusal';
import { unlocated } from '../../sources/document';
import { fromAgentBox } from '../../sources/import/agent-box';
import { fromHarnesses } from '../../sources/import/harnesses';
import { fromProject, fromSsh } from '../../sources/import/local';
import type { ImportContext, Proposal } from '../../sources/import/proposal';
import { fromRuler, fromRulesync } from '../../sources/import/rule-tools';
import { type App, withHost } from '../app';
import { isStored } from '../catalog/cache';
import { commit } from '../catalog/commit';
import { sharedKeys } from '../catalog/references';
import { entryFaults, screenEntries } from '../catalog/screening';
import { choosePlace, MAY_GUESS } from '../place';
import { newProjectAt } from '../projects';
import { assemble } from './assemble';
import { describeOffer, type Offer, settle } from './offers';

// Rule tools come first: the harness files that they generate then add nothing new.
const IMPORTERS = [fromSsh, fromRuler, fromRulesync, fromHarnesses, fromProject, fromAgentBox];

function propose(context: ImportContext): { proposals: Proposal[]; problems: string[] } {
  const { problems } = context;
  const proposals = IMPORTERS.flatMap((importer) => importer(context)).filter((proposal) => {
    const usable =
      proposal.list === 'facts' ||
      (ENTRY_SCHEMAS[proposal.list].safeParse(proposal.entry).success &&
        !entryFaults(unlocated({}), { ...proposal, at: [] }).length);
    if (!usable) problems.push(`An entry in ${proposal.source} is left out: it is incomplete, or has a relative path.`);
    return usable;
  });
  return { proposals, problems };
}

/** Refuses a request that names something which is not on offer. */
function pickAmong(offers: readonly Offer[], { pick, skip = [], adopt = [] }: ImportRequest): Offer[] {
  const keys = offers.map(({ key }) => key);
  const names = (wanted: string, key: string) => answersTo(wanted, key) || wanted === `${splitKey(key).kind}:*`;
  const unknown = [...(pick ?? []), ...skip, ...adopt.filter((name) => name !== 'all')].find(
    (wanted) => !wanted.endsWith(':*') && !keys.some((key) => names(wanted, key)),
  );
  if (unknown)
    throw new Refusal(422, {
      code: 'item-unknown',
      message: `The import offers no "${unknown}".`,
      fix: suggest(unknown, keys, 'Preview it first, to see the keys.'),
    });
  return offers.filter(
    ({ key, status, proposal }) =>
      status === 'new' &&
      (pick ? pick.some((wanted) => names(wanted, key)) : !proposal.caution) &&
      !skip.some((wanted) => names(wanted, key)),
  );
}

/** Previews, or stores in one transaction, what this machine and folder already have. */
export async function importExisting(app: App, request: ImportRequest): Promise<ImportResult> {
  const { adopt = [], dryRun = false } = request;
  const catalog = app.catalog.current;
  const place = choosePlace(app, request, MAY_GUESS, catalog);
  const registered = place.id === null ? undefined : catalog.get('projects', place.id);
  const isProject = registered
    ? isStored(registered)
    : findCheckout(app.host, place.root) && place.root !== app.machine.home;
  const project = isProject ? (registered?.entry ?? newProjectAt(app, place)) : undefined;
  const adopts = (name: string) => adopt.some((wanted) => ['all', name, `tool:${name}`].includes(wanted));

  const { proposals, problems } = await withHost(app, (host) =>
    propose({ host, harnesses: HARNESSES, root: project && place.root, adopts, problems: [] }),
  );
  const offers = settle(proposals, catalog, project, adopts);
  const picked = pickAmong(offers, request);
  const save = assemble(picked, project);
  await screenEntries(app, unlocated({}), save);
  const plan = () => {
    if (
      hashOf(app.catalog.current.get('projects', project?.id ?? '')?.entry ?? null) ===
      hashOf((project && registered?.entry) ?? null)
    )
      return { save, remove: [] };
    throw new Refusal(409, {
      code: 'edit-conflict',
      message: 'The project was changed during the import.',
      fix: 'Import again.',
    });
  };
  return {
    project: project?.id ?? null,
    offers: offers.map((offer) => describeOffer(offer, picked.includes(offer))),
    problems: unique(problems),
    applied: commit(app, plan, { document: unlocated({}), dryRun, shared: await sharedKeys(app, save) }),
  };
}
