import { diffViews } from '@bindery/engine';
import type { Diff, Profile, View } from '@bindery/schema';
import { withoutLineNumbers } from '../../sources/document';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { declareAsStored } from '../catalog/cache';
import { throwIfEntriesInvalid } from '../catalog/screening';
import { requireLaunch } from '../launch/records';
import { type ReaderAccess, viewForReader } from './access';
import { compileView, DEFAULT_PROFILE } from './compile';
import { requireView } from './explain';
import { MAY_GUESS } from './place';
import type { PlaceRequest } from './request';

export interface DiffRequest extends PlaceRequest {
  readonly a: string;
  readonly b: string;
}

const LAUNCH = 'launch:';

/** `PROFILE` or `PROFILE@HARNESS`. A Profile whose own id has an @ is taken whole. */
function parseSide(app: Pick<App, 'catalog'>, name: string): { profile: string; harness?: string } {
  const [, profile, harness] = /^(.+)@([^@]+)$/.exec(name) ?? [];
  return profile && !app.catalog.current.get('profiles', name) ? { profile, harness } : { profile: name };
}

export function diffSides(app: App, { a, b, ...asked }: DiffRequest, reader: ReaderAccess): Diff {
  const launchOf = (name: string, field: string) =>
    name.startsWith(LAUNCH) ? requireLaunch(app, name.slice(LAUNCH.length), field) : undefined;
  const launch = launchOf(a, 'a') ?? launchOf(b, 'b');
  // A launch is compared with its own folder, unless the request names another.
  const place = launch && asked.project === undefined && asked.cwd === undefined ? { cwd: launch.cwd } : asked;

  function viewOf(name: string, field: string): View {
    const own = launchOf(name, field);
    if (own) return requireView(app, own.viewId);
    const side = name === 'now' && launch ? { profile: launch.profile, harness: launch.harness } : parseSide(app, name);
    try {
      return compileView(app, { ...side, ...place }, { trusted: reader.trusted, guess: true }).view;
    } catch (error) {
      // The request has no such fields: it names both in a or b.
      if (!(error instanceof UserError) || !['profile', 'harness'].includes(error.faults[0].field ?? '')) throw error;
      throw new UserError(error.kind, { ...error.faults[0], field });
    }
  }

  return compare(reader, [a, viewOf(a, 'a')], [b, viewOf(b, 'b')]);
}

function compare(reader: ReaderAccess, [a, before]: [string, View], [b, after]: [string, View]): Diff {
  const left = viewForReader(reader, before);
  const right = viewForReader(reader, after);
  const sideOf = (name: string, { profile, harness, project, digest, budget, plan }: View) => ({
    name,
    profile: profile.id,
    harness: harness.id,
    project,
    digest,
    tokens: budget.total,
    text: plan.text,
  });
  return { a: sideOf(a, left), b: sideOf(b, right), ...diffViews(left, right), withheld: left.withheld };
}

/** Compares a draft with the Profile that it would replace, or a new one with the default. */
export function previewProfile(app: App, draft: Profile, place: PlaceRequest): Diff {
  const placed = { list: 'profiles', entry: draft, at: [] } as const;
  throwIfEntriesInvalid(app, withoutLineNumbers(draft), [placed]);
  const declared = declareAsStored(placed);
  const withDraft = app.catalog.preview([declared, ...app.catalog.stored.filter(({ key }) => key !== declared.key)]);
  const saved = app.catalog.current.get('profiles', draft.id) ? draft.id : DEFAULT_PROFILE;

  const before = compileView(app, { ...place, profile: saved }, MAY_GUESS);
  const after = compileView(app, { ...place, profile: draft.id }, MAY_GUESS, withDraft);
  return compare({ trusted: true }, [saved, before.view], ['draft', after.view]);
}
