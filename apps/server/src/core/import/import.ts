import { answersTo, findCheckout, findSecretFields, HARNESSES, hashOf, limitReached, unique } from '@bindery/engine';
import {
  ENTRY_SCHEMAS,
  type ImportRequest,
  type ImportResult,
  KINDS,
  splitAdvice,
  splitKey,
  suggest,
} from '@bindery/schema';
import { documentWithoutLineNumbers } from '../../sources/document';
import { proposeFromAgentBox } from '../../sources/import/agent-box';
import { foldersWithHarnessFiles } from '../../sources/import/folders';
import { proposeFromHarnessFiles } from '../../sources/import/harness-files';
import { proposeFromHarnessServers } from '../../sources/import/harness-servers';
import { proposeFromProject, proposeFromSshConfig } from '../../sources/import/local';
import { importProblemFromError, type ImportContext, type ImportProposal } from '../../sources/import/proposal';
import { proposeFromRuler, proposeFromRulesync } from '../../sources/import/rule-tools';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { storedEntryAsDeclaration, isDeclaredInStore } from '../catalog/cache';
import { commitCatalogChange } from '../catalog/commit';
import { draftProjectForFolder } from '../catalog/projects';
import { keysDeclaredByProjectFiles } from '../catalog/references';
import { findEntryFaults, throwIfEntriesInvalid } from '../catalog/screening';
import { MAY_GUESS_PROJECT, resolveProject } from '../view/place';
import { assembleImportedEntries } from './assemble';
import { previewImportEffect } from './effect';
import { describeImportOffer, type ImportOffer, resolveImportOffers } from './offers';

// Rule tools come first: the harness files that they generate then add nothing new.
const IMPORTERS = [
  proposeFromSshConfig,
  proposeFromRuler,
  proposeFromRulesync,
  proposeFromHarnessFiles,
  proposeFromHarnessServers,
  proposeFromProject,
  proposeFromAgentBox,
];

/** Why a proposal cannot be stored. One such must not stop the rest. */
function faultOf({ host }: ImportContext, proposal: ImportProposal): string | undefined {
  if (proposal.list === 'facts') return undefined;
  if (findSecretFields(proposal.entry, (text) => host.findSecrets(text)).length)
    return 'it seems to hold a secret. Refer to that value by a variable.';
  const [issue] = ENTRY_SCHEMAS[proposal.list].safeParse(proposal.entry).error?.issues ?? [];
  const [fault] = issue
    ? [splitAdvice(issue.message)]
    : findEntryFaults(documentWithoutLineNumbers({}), { ...proposal, at: [] });
  return fault && `${fault.message.replace(/^\w/, (first) => first.toLowerCase())} ${fault.fix ?? 'Correct it there.'}`;
}

function propose(given: Omit<ImportContext, 'problems' | 'folders'>): {
  proposals: ImportProposal[];
  problems: string[];
} {
  const problems: string[] = [];
  const onLimit = (folder: string, limit: string, lazy?: string) => {
    // The import has its own search for the files of subfolders.
    if (!lazy) problems.push(importProblemFromError(limitReached(given.host, folder, limit)));
  };
  const host = { ...given.host, onLimit };
  const context = { ...given, problems, host, folders: given.root ? foldersWithHarnessFiles(host, given.root) : [] };
  const proposals = IMPORTERS.flatMap((importer) => importer(context)).filter((proposal) => {
    const fault = faultOf(context, proposal);
    if (fault)
      problems.push(
        `${given.host.findSecrets(proposal.entry.id).length ? 'An entry' : proposal.entry.id} in ${proposal.source} is left out: ${fault}`,
      );
    return !fault;
  });
  return { proposals, problems };
}

/** Refuses a request that names something which is not on offer. */
function pickAmong(offers: readonly ImportOffer[], { pick, skip = [], adopt = [] }: ImportRequest): ImportOffer[] {
  const keys = offers.map(({ key }) => key);
  const names = (wanted: string, key: string) => answersTo(wanted, key) || wanted === `${splitKey(key).kind}:*`;
  const wholeKinds = [...KINDS, 'profile'].map((kind) => `${kind}:*`);
  const unknown = [...(pick ?? []), ...skip, ...adopt.filter((name) => name !== 'all')].find(
    (wanted) => !wholeKinds.includes(wanted) && !keys.some((key) => names(wanted, key)),
  );
  if (unknown)
    throw new UserError('invalid', {
      code: 'item-unknown',
      message: `The import offers no "${unknown}".`,
      fix: suggest(unknown, [...keys, ...wholeKinds], 'Preview it first, to see the keys.'),
    });
  return offers.filter(
    ({ key, status, proposal }) =>
      status === 'new' &&
      (pick ? pick.some((wanted) => names(wanted, key)) : !proposal.caution) &&
      !skip.some((wanted) => names(wanted, key)),
  );
}

/** Previews, or stores in one transaction, what this machine and folder already have. */
export function importExistingSetUp(app: App, request: ImportRequest): ImportResult {
  const { adopt = [], all, gapsOnly, dryRun = false } = request;
  const catalog = app.catalog.current;
  const place = resolveProject(app, request, MAY_GUESS_PROJECT, catalog);
  const registered = place.id === null ? undefined : catalog.get('projects', place.id);
  const isProject = registered
    ? isDeclaredInStore(registered)
    : findCheckout(app.host, place.root) && place.root !== app.machine.home;
  const project = isProject ? (registered?.entry ?? draftProjectForFolder(app, place)) : undefined;
  const shouldAdopt = (name: string) => adopt.some((wanted) => ['all', name, `tool:${name}`].includes(wanted));

  const context = {
    host: app.host,
    stateDir: app.stateDir,
    harnesses: HARNESSES,
    root: project && place.root,
    shouldAdopt,
    all,
  };
  const { proposals, problems } = app.files.limitedBy(app.workLimit, () => app.files.track(() => propose(context)));
  const offers = resolveImportOffers(proposals, catalog, project, { shouldAdopt, all, gapsOnly });
  const picked = pickAmong(offers, request);
  const save = assembleImportedEntries(picked, project);
  throwIfEntriesInvalid(app, documentWithoutLineNumbers({}), save);
  const stored = new Map(
    [...app.catalog.stored, ...save.map(storedEntryAsDeclaration)].map((declared) => [declared.key, declared]),
  );
  const effect = previewImportEffect(app, place.cwd, catalog, app.catalog.preview([...stored.values()]));
  const plan = () => {
    if (
      hashOf(app.catalog.current.get('projects', project?.id ?? '')?.entry ?? null) ===
      hashOf((project && registered?.entry) ?? null)
    )
      return { save, remove: [] };
    throw new UserError('conflict', {
      code: 'edit-conflict',
      message: 'The project was changed during the import.',
      fix: 'Import again.',
    });
  };
  return {
    project: project?.id ?? null,
    offers: offers.map((offer) => describeImportOffer(offer, picked.includes(offer))),
    problems: unique(problems),
    effect,
    applied: commitCatalogChange(app, plan, {
      document: documentWithoutLineNumbers({}),
      dryRun,
      shared: keysDeclaredByProjectFiles(app, save),
    }),
  };
}
