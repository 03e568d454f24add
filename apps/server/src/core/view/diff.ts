import { diffViews, isHarnessRequested, type RecordedView } from '@bindery/engine';
import type { Diff, Profile } from '@bindery/schema';
import { type LaunchRow, viewIdOfLaunch } from '../../db/launches';
import { documentWithoutLineNumbers } from '../../sources/document';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { storedEntryAsDeclaration } from '../catalog/cache';
import { throwIfEntriesInvalid } from '../catalog/screening';
import { findCurrentFolderOfLaunch } from '../launch/folder-now';
import { requireLaunch } from '../launch/records';
import { withholdPrivateDiffText, type PrivateTextAccess } from './access';
import { compileView } from './compile';
import { DEFAULT_PROFILE_ID } from './profile';
import { requireStoredView } from './explain';
import { MAY_GUESS_PROJECT } from './place';
import type { CompiledView, ExplainRequest, ProjectOrFolderRequest } from './request';

export interface DiffRequest extends ProjectOrFolderRequest {
  readonly a: string;
  readonly b: string;
}

const LAUNCH = 'launch:';
const NOW = 'now';

/** `PROFILE` or `PROFILE@HARNESS`. A Profile whose own id has an @ is taken whole. */
function parseSide(app: Pick<App, 'catalog'>, name: string): { profile: string; harness?: string } {
  const [, profile, harness] = /^(.+)@([^@]+)$/.exec(name) ?? [];
  return profile && !app.catalog.current.get('profiles', name) ? { profile, harness } : { profile: name };
}

/** Tracked, so that a page follows the files that only a diff reads. */
const withInputs = ({ files }: Pick<App, 'files'>, { view, recordInputs }: CompiledView): RecordedView => ({
  ...view,
  inputs: files.track(recordInputs),
});

/** The launch as it would be asked for today: its Profile chooses the harness, unless its request did. */
function sameRequest(app: Pick<App, 'db'>, launch: LaunchRow): ExplainRequest {
  const { profile, harness, mode, details } = launch;
  const asked = isHarnessRequested(requireStoredView(app, viewIdOfLaunch(launch))) ? harness : undefined;
  return { profile, mode, harness: asked, model: details?.options?.model, via: details?.via };
}

function placeOfLaunch(app: App, launch: LaunchRow, { trusted }: PrivateTextAccess): ProjectOrFolderRequest {
  // Before the folder is looked at, so that a reader without the token cannot learn which folders exist.
  if (!trusted && !app.catalog.current.get('projects', launch.project ?? ''))
    return { cwd: launch.details?.askedIn ?? launch.cwd };
  const { cwd, project } = findCurrentFolderOfLaunch(app, launch);
  return { cwd, project };
}

export function diffViewsOrLaunches(app: App, { a, b, ...asked }: DiffRequest, reader: PrivateTextAccess): Diff {
  const launchOf = (name: string, field: string) =>
    name.startsWith(LAUNCH) ? requireLaunch(app, name.slice(LAUNCH.length), field) : undefined;
  const launch = launchOf(a, 'a') ?? launchOf(b, 'b');

  function viewOf(name: string, field: string): RecordedView {
    const own = launchOf(name, field);
    if (own) return requireStoredView(app, viewIdOfLaunch(own));
    // A launch is compared with its own folder, unless the request names another.
    const namesPlace = asked.project !== undefined || asked.cwd !== undefined;
    const place = launch && !namesPlace ? placeOfLaunch(app, launch, reader) : asked;
    if (name === NOW && !launch && !app.catalog.current.get('profiles', NOW))
      throw new UserError('not-found', {
        code: 'profile-unknown',
        field,
        message: '"now" stands for the Profile of a launch, and the other side is no launch.',
        fix: 'Compare it with launch:ID, or name a Profile in its place.',
      });
    const side = name === NOW && launch ? sameRequest(app, launch) : parseSide(app, name);
    try {
      return withInputs(app, compileView(app, { ...side, ...place }, { trusted: reader.trusted, guess: true }));
    } catch (error) {
      // The request has no such fields: it names both in a or b.
      if (!(error instanceof UserError) || !['profile', 'harness'].includes(error.faults[0].field ?? '')) throw error;
      throw new UserError(error.kind, { ...error.faults[0], field });
    }
  }

  return compare(reader, [a, viewOf(a, 'a')], [b, viewOf(b, 'b')]);
}

type NamedView = readonly [name: string, view: RecordedView];

function compare(reader: PrivateTextAccess, a: NamedView, b: NamedView): Diff {
  const sideOf = ([name, { profile, harness, project, digest, budget, plan }]: NamedView) => ({
    name,
    profile: profile.id,
    harness: harness.id,
    project,
    digest,
    tokens: budget.total,
    text: plan.text,
  });
  const [older] = [a, b].find(([, view]) => !view.inputs) ?? [];
  const caveat =
    older &&
    `An earlier release recorded ${older}, without the fields of its Profile, project and entries, or the files that load on demand. Only what it sent, and its harness, model, budget and native settings, are compared.`;
  return withholdPrivateDiffText(reader, { a: sideOf(a), b: sideOf(b), ...diffViews(a[1], b[1]), caveat });
}

/** Compares a draft with the Profile that it would replace, or a new one with the default. */
export function diffDraftProfile(app: App, draft: Profile, place: ProjectOrFolderRequest): Diff {
  const placed = { list: 'profiles', entry: draft, at: [] } as const;
  throwIfEntriesInvalid(app, documentWithoutLineNumbers(draft), [placed]);
  const declared = storedEntryAsDeclaration(placed);
  const withDraft = app.catalog.preview([declared, ...app.catalog.stored.filter(({ key }) => key !== declared.key)]);
  const saved = app.catalog.current.get('profiles', draft.id) ? draft.id : DEFAULT_PROFILE_ID;

  const before = compileView(app, { ...place, profile: saved }, MAY_GUESS_PROJECT);
  const after = compileView(app, { ...place, profile: draft.id }, MAY_GUESS_PROJECT, withDraft);
  return compare({ trusted: true }, [saved, withInputs(app, before)], ['draft', withInputs(app, after)]);
}
