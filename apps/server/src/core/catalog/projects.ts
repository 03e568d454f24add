import { type Catalog, freeName, inMainCheckout, repoFingerprints, rootOf, withTilde } from '@bindery/engine';
import { type Diagnostic, diagnostic, type Project, type ViewProject } from '@bindery/schema';
import { basename } from 'node:path';
import { repoFingerprintsOf } from '../../db/checkouts';
import { moveProfileChoices } from '../../db/used-profiles';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { NEVER_GUESS_PROJECT, resolveProject } from '../view/place';
import { requireEntry } from './cache';
import { patchEntry } from './entries';
import { formerRootsOfMovedProject } from './former-roots';

type Place = Pick<ViewProject, 'id' | 'root'>;

/** A worktree stands for its repository, which outlives it. */
const mainCheckoutRoot = ({ host }: Pick<App, 'host'>, root: string) =>
  withTilde(inMainCheckout(host, root), host.home);

/** The project whose folder is gone and whose repository this one is. Without fingerprints, only the folder's name can tell. */
function movedProject(app: Pick<App, 'db' | 'host'>, catalog: Catalog, { id, root }: Place): Project | undefined {
  const homeless =
    id === null ? catalog.all('projects').filter((project) => !app.host.stat(rootOf(app.host, project))) : [];
  const fingerprints = homeless.length ? repoFingerprints(app.host, root) : [];
  return homeless.find(({ entry }) => {
    const known = repoFingerprintsOf(app.db, entry.id);
    return known.length
      ? known.some((fingerprint) => fingerprints.includes(fingerprint))
      : basename(entry.root) === basename(root);
  })?.entry;
}

export function diagnoseMovedProject(app: Pick<App, 'db' | 'host'>, catalog: Catalog, place: Place): Diagnostic[] {
  const moved = movedProject(app, catalog, place);
  const message = `This seems to be the project ${moved?.id}, moved from ${moved?.root}. Its bindings do not apply here yet.`;
  return moved
    ? [
        diagnostic('project-moved', {
          item: `project:${moved.id}`,
          message,
          fix: 'Run "bindery relink" in this folder.',
        }),
      ]
    : [];
}

/** Points a project at the repository that holds `cwd`, and brings along what was kept by its folder. */
export async function relinkProject(app: App, cwd: string, id: string | undefined): Promise<Project> {
  const catalog = app.catalog.current;
  const place = resolveProject(app, { cwd }, NEVER_GUESS_PROJECT, catalog);
  const project = id ?? movedProject(app, catalog, place)?.id;
  if (project === undefined || (place.id !== null && place.id !== project))
    throw new UserError('conflict', {
      code: 'relink-impossible',
      message:
        place.id === null ? 'No project seems to have moved here.' : `This folder already belongs to ${place.id}.`,
      fix: place.id === null ? 'Name the project: bindery relink ID' : 'There is nothing to relink.',
    });
  const { entry } = requireEntry(catalog, 'projects', project);
  const move = { from: formerRootsOfMovedProject(app, entry), to: inMainCheckout(app.host, place.root) };
  // The entry changes last, so that a relink that was killed is still offered, and is finished by the next.
  for (const root of move.from) moveProfileChoices(app.db, root, move.to);
  for (const { followMove } of app.hooks) await followMove?.(app, move);
  return patchEntry(app, 'projects', project, { root: mainCheckoutRoot(app, place.root) }, {}).entry;
}

/** The entry for a folder that no project holds yet, named after it. */
export function draftProjectForFolder(app: Pick<App, 'catalog' | 'db' | 'host'>, place: Place): Project {
  const catalog = app.catalog.current;
  const [moved] = diagnoseMovedProject(app, catalog, place);
  if (moved) throw new UserError('conflict', moved);
  const root = mainCheckoutRoot(app, place.root);
  if (root === '~' || root === '/')
    throw new UserError('invalid', {
      code: 'project-needed',
      message: `${root} is too wide to be a project.`,
      fix: "Run this in the project's own folder.",
    });
  // Another process may have registered this very folder since its place was chosen.
  const isAnothers = (id: string) => (catalog.get('projects', id)?.entry.root ?? root) !== root;
  return { id: freeName(basename(root).normalize('NFC'), isAnothers), root };
}
