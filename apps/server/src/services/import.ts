import { type Catalog, type Declared, findCheckout, HARNESSES, hashOf, isBuiltIn, unique } from '@bindery/engine';
import {
  ENTRY_SCHEMAS,
  type Entry,
  type ImportRequest,
  type ImportResult,
  keyOf,
  type List,
  type Project,
  splitKey,
  suggest,
} from '@bindery/schema';
import { Refusal } from '../refusal';
import { unlocated } from '../sources/document';
import { fromAgentBox } from '../sources/import/agent-box';
import { fromHarnesses } from '../sources/import/harnesses';
import { fromProject, fromSsh } from '../sources/import/local';
import type { Proposal } from '../sources/import/proposal';
import { fromRuler, fromRulesync } from '../sources/import/rule-tools';
import type { Placed } from '../sources/manifest';
import { type App, withHost } from './app';
import { isStored } from './catalog/cache';
import { commit, sharedKeys } from './catalog/commit';
import { entryFaults, screenEntries } from './catalog/screening';
import { choosePlace } from './place';
import { newProjectAt } from './projects';

// Rule tools come first: the harness files that they generate then add nothing new.
const IMPORTERS = [fromSsh, fromRuler, fromRulesync, fromHarnesses, fromProject, fromAgentBox];

interface Offer {
  readonly proposal: Proposal;
  readonly key: string;
  readonly status: 'new' | 'present';
  /** Whether its entry has to be stored, or only named by the project. */
  readonly isNewEntry: boolean;
}

/** What makes two entries the same thing, whatever their ids. */
function identityOf(list: List | 'facts', entry: Entry | { id: string }): string {
  if (list === 'resources') return `ssh ${('ssh' in entry && entry.ssh) || entry.id}`;
  if (list === 'tools') return `tool ${('native' in entry && (entry.native?.name as string | undefined)) || entry.id}`;
  return `${list} ${'path' in entry ? entry.path : entry.id}`;
}

/** Finds the entry that a proposal repeats. Another project's server of one name, in another harness, is no repeat. */
function repeatsIn(catalog: Catalog, project: Project | undefined): (proposal: Proposal) => Declared | undefined {
  const known = new Map<string, Declared[]>();
  for (const declared of [...catalog.byKey.values()].filter((one) => !isBuiltIn(one))) {
    const identity = identityOf(declared.list, declared.entry);
    known.set(identity, [...(known.get(identity) ?? []), declared]);
  }
  const harnessOf = (entry: object) => ('native' in entry ? hashOf(entry.native ?? null) : undefined);
  return ({ list, entry, forProject }) => {
    const namesakes = known.get(identityOf(list, entry)) ?? [];
    return (
      namesakes.find((one) => list === 'tools' && project?.tools?.includes(one.entry.id)) ??
      namesakes.find(
        (one) =>
          one.list !== 'tools' ||
          !forProject ||
          !one.entry.native ||
          one.entry.global ||
          harnessOf(one.entry) === harnessOf(entry),
      )
    );
  };
}

function settle(
  proposals: readonly Proposal[],
  catalog: Catalog,
  project: Project | undefined,
  adopts: (name: string) => boolean,
): Offer[] {
  const repeated = repeatsIn(catalog, project);
  const seen = new Set<string>();
  const taken = new Set(catalog.byKey.keys());
  return proposals.flatMap((proposal): Offer[] => {
    const identity = identityOf(proposal.list, proposal.entry);
    if (seen.has(identity)) return [];
    seen.add(identity);
    if (proposal.list === 'facts')
      return [
        {
          proposal,
          key: `fact:${proposal.entry.id}`,
          status: project?.facts?.[proposal.entry.id] === undefined ? 'new' : 'present',
          isNewEntry: false,
        },
      ];

    const same = repeated(proposal);
    let id = same?.entry.id ?? proposal.entry.id;
    for (let count = 2; !same && proposal.list !== 'profiles' && taken.has(keyOf(proposal.list, id)); count++)
      id = `${proposal.entry.id}-${count}`;
    taken.add(keyOf(proposal.list, id));
    const adopting =
      same?.list === 'tools' &&
      isStored(same) &&
      same.entry.native &&
      adopts(proposal.entry.id) &&
      'mcp' in proposal.entry;
    const entry = adopting ? { ...same.entry, native: undefined, ...proposal.entry, id } : { ...proposal.entry, id };
    const named = !proposal.forProject || (project?.[proposal.list as 'tools'] ?? []).includes(id);
    return [
      {
        proposal: { ...proposal, entry } as Proposal,
        key: keyOf(proposal.list, id),
        status: same && named && !adopting ? 'present' : 'new',
        isNewEntry: !same || Boolean(adopting),
      },
    ];
  });
}

/** The entries to store: what was picked, and the project and Profiles that name it. */
function assemble(picked: readonly Offer[], project: Project | undefined): Placed[] {
  const entries = picked.flatMap(({ proposal, isNewEntry }) => {
    if (proposal.list === 'facts' || !isNewEntry) return [];
    const include = picked.flatMap((other) =>
      proposal.list === 'profiles' && other.proposal.forProfile === proposal.entry.id ? other.key : [],
    );
    const entry: unknown = JSON.parse(JSON.stringify({ ...proposal.entry, ...(include.length > 0 && { include }) }));
    return {
      list: proposal.list,
      entry: ENTRY_SCHEMAS[proposal.list].parse(entry),
      at: [keyOf(proposal.list, proposal.entry.id)],
    } as Placed;
  });
  const named = picked.map(({ proposal }) => proposal).filter(({ forProject }) => forProject);
  if (!project || !named.length) return entries;
  const updated = named.reduce<Project>(
    (own, { list, entry }) =>
      'fact' in entry
        ? { ...own, facts: { ...own.facts, [entry.id]: entry.fact } }
        : { ...own, [list]: unique([...(own[list as 'tools'] ?? []), entry.id]) },
    project,
  );
  return [...entries, { list: 'projects', entry: updated, at: [keyOf('projects', project.id)] }];
}

/** Previews, or stores in one transaction, what this machine and folder already have. */
export async function importExisting(
  app: App,
  { pick, skip = [], adopt = [], dryRun = false, ...asked }: ImportRequest,
): Promise<ImportResult> {
  const catalog = app.catalog.current;
  const place = choosePlace(app, catalog, asked, { trusted: true, guess: true });
  const registered = place.id === null ? undefined : catalog.get('projects', place.id);
  const isProject = registered
    ? isStored(registered)
    : findCheckout(app.host, place.root) && place.root !== app.machine.home;
  const project = isProject ? (registered?.entry ?? newProjectAt(app, place)) : undefined;
  const adopts = (name: string) => adopt.some((wanted) => ['all', name, `tool:${name}`].includes(wanted));

  const { proposals, problems } = await withHost(app, (host) => {
    const context = { host, harnesses: HARNESSES, root: project && place.root, adopts, problems: [] as string[] };
    const usable = (proposal: Proposal) => {
      const fine =
        proposal.list === 'facts' ||
        (ENTRY_SCHEMAS[proposal.list].safeParse(proposal.entry).success &&
          !entryFaults(unlocated({}), { ...proposal, at: [] }).length);
      if (!fine)
        context.problems.push(`An entry in ${proposal.source} is left out: it is incomplete, or has a relative path.`);
      return fine;
    };
    return { proposals: IMPORTERS.flatMap((importer) => importer(context)).filter(usable), problems: context.problems };
  });
  const offers = settle(proposals, catalog, project, adopts);
  const keys = offers.map(({ key }) => key);
  const answers = (wanted: string, key: string) =>
    wanted === key || wanted === `${splitKey(key).kind}:*` || wanted === splitKey(key).id;
  const unknown = [...(pick ?? []), ...skip, ...adopt.filter((name) => name !== 'all')].find(
    (wanted) => !wanted.endsWith(':*') && !keys.some((key) => answers(wanted, key)),
  );
  if (unknown)
    throw new Refusal(422, {
      code: 'item-unknown',
      message: `The import offers no "${unknown}".`,
      fix: suggest(unknown, keys, 'Preview it first, to see the keys.'),
    });

  const isPicked = ({ key, status, proposal }: Offer) =>
    status === 'new' &&
    (pick ? pick.some((wanted) => answers(wanted, key)) : !proposal.caution) &&
    !skip.some((wanted) => answers(wanted, key));
  const save = assemble(offers.filter(isPicked), project);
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
    offers: offers.map((offer) => {
      const { source, note, caution, forProject, forProfile, entry } = offer.proposal;
      const scope = forProfile
        ? `Profile ${forProfile}`
        : forProject
          ? 'this project'
          : 'global' in entry && entry.global
            ? 'every project'
            : 'catalog';
      return {
        key: offer.key,
        source,
        scope,
        status: offer.status,
        picked: isPicked(offer),
        adoptable: 'native' in entry && entry.native !== undefined,
        note: caution ?? note,
      };
    }),
    problems: unique(problems),
    applied: commit(app, plan, { document: unlocated({}), dryRun, shared: await sharedKeys(app, save) }),
  };
}
