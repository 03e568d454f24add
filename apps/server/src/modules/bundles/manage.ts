import {
  expandPath,
  type Host,
  isBuiltIn,
  isLocalOnly,
  isRelative,
  lineAt,
  readText,
  splitFrontMatter,
  startsAtProject,
  unique,
  walkFiles,
} from '@bindery/engine';
import { keyOf, type Mode, suggest } from '@bindery/schema';
import { eq } from 'drizzle-orm';
import { join, relative } from 'node:path';
import { deleteApprovals } from '../../db/checkouts';
import { writeAtomically } from '../../db/open';
import { Refusal, refuseAny } from '../../refusal';
import { type App, withHost } from '../../services/app';
import { usersByKey } from '../../services/catalog/commit';
import { trustOf } from '../../services/sharing/trust';
import { type Added, addedBundles } from './added';
import { BundleFolder } from './folder';
import { FILES } from './format';
import { type Bundle, readBundle } from './read';
import type { AddedBundle, BundleReport } from './schema';
import { bundles } from './tables';

export const MAX_FILES = 2000;

export function absolute({ machine }: App, given: string): string {
  if (!isRelative(given) && !startsAtProject(given)) return expandPath(given, machine.home, '/');
  throw new Refusal(422, {
    code: 'path-relative',
    field: 'path',
    message: 'This path is relative.',
    fix: 'Start it with / or ~/.',
  });
}

function reportOn(app: App, { path, manifest, mode, entries, sensitive, diagnostics }: Bundle): BundleReport {
  return {
    id: manifest?.id ?? null,
    name: manifest?.name ?? null,
    path,
    harness: manifest?.harness ?? null,
    mode,
    valid: !diagnostics.some(({ severity }) => severity === 'error'),
    approved: trustOf(app, { path, root: path, fields: sensitive }).approved,
    items: entries
      .slice(1)
      .map(({ list, entry }) => ({ key: keyOf(list, entry.id), localOnly: list === 'tools' && isLocalOnly(entry) })),
    diagnostics: [...diagnostics],
  };
}

/** What a launch finds out only for the files that it sends, a check finds out for all. */
function readWhole(host: Host, path: string, mode?: Mode): Bundle {
  const bundle = readBundle(host, path, mode);
  const folder = new BundleFolder(host, path);
  const parsed: readonly string[] = [FILES.manifest, FILES.mcp];
  for (const name of bundle.manifest
    ? walkFiles(host, path, () => true, MAX_FILES).map((file) => relative(path, file))
    : []) {
    const text = parsed.includes(name) ? '' : readText(host, join(path, name));
    if (typeof text !== 'string') {
      if (name.endsWith('.md'))
        folder.report('manifest-invalid', name, undefined, {
          message: `This ${text.detail}.`,
          fix: 'Save it as UTF-8.',
        });
      continue;
    }
    for (const { start, rule } of host.findSecrets(text))
      folder.report('secret-found', name, lineAt(text, start), {
        message: `This seems to hold a secret (${rule}).`,
        fix: 'Remove it.',
      });
  }
  for (const { list, entry } of bundle.entries) {
    if (list !== 'skills' && list !== 'instructions' && list !== 'knowledge') continue;
    const file =
      entry.path &&
      !startsAtProject(entry.path) &&
      join(expandPath(entry.path, host.home, path), list === 'skills' ? 'SKILL.md' : '');
    if (!file) continue;
    const text = list === 'skills' && readText(host, file);
    if (!host.stat(file))
      folder.report('path-missing', relative(path, file), undefined, {
        message: 'This does not exist.',
        fix: 'Add it.',
      });
    else if (typeof text === 'string' && !splitFrontMatter(text).fields.description)
      folder.report('skill-invalid', relative(path, file), 1, {
        message: 'This has no description.',
        fix: 'Start it with front matter that has a name and a description.',
      });
  }
  folder.isOwn(FILES.user);
  return { ...bundle, diagnostics: [...bundle.diagnostics, ...folder.diagnostics] };
}

export async function checkBundle(app: App, given: string, mode?: Mode): Promise<BundleReport> {
  const named = absolute(app, given).replace(/\/bundle\.toml$/, '');
  return reportOn(app, await withHost(app, (host) => readWhole(host, host.realpath(named) ?? named, mode)));
}

export const listBundles = (app: App): BundleReport[] =>
  addedBundles(app).map(({ id, bundle }) => ({ ...reportOn(app, bundle), id }));

export async function addBundle(app: App, given: string): Promise<AddedBundle> {
  const report = await checkBundle(app, given);
  const { id, path, diagnostics } = report;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  refuseAny(
    422,
    errors.map(({ code, message, fix }) => ({ code, message, fix })),
  );
  if (id === null) throw new Error('A bundle without errors has an id.');
  writeAtomically(app.db, () => {
    const rival = app.catalog.current.get('profiles', id);
    if (rival && !isBuiltIn(rival) && !addedBundles(app).some((added) => added.id === id && added.bundle.path === path))
      throw new Refusal(409, {
        code: 'duplicate-id',
        message: `The Profile ${id} is already declared in ${rival.origin.source}.`,
        fix: `Change the id in ${FILES.manifest}. If that is this bundle's old folder, run "bindery bundle remove" first.`,
      });
    app.db.insert(bundles).values({ id, path }).onConflictDoUpdate({ target: bundles.path, set: { id } }).run();
    app.events.append({ type: 'bundle.changed', payload: { id } });
  });
  const text = readText(app.host, join(path, FILES.user));
  let seeded = false;
  for (const { seedUser } of app.hooks)
    if (typeof text === 'string' && (await seedUser?.(app, { id, text, source: join(path, FILES.user) })))
      seeded = true;
  return { ...report, seeded };
}

function requireBundle(app: App, id: string): Added {
  const added = addedBundles(app);
  const found = added.find((one) => one.id === id);
  if (found) return found;
  const fix = suggest(
    id,
    added.map((one) => one.id),
    'List them with "bindery bundle list".',
  );
  throw new Refusal(404, { code: 'bundle-unknown', message: `There is no bundle "${id}".`, fix });
}

/** Its folder stays as it is. */
export function removeBundle(app: App, id: string): void {
  const { bundle, source } = requireBundle(app, id);
  const own = source.entries.map(({ key }) => key);
  const users = usersByKey(app, app.catalog.current);
  const usedBy = unique(own.flatMap((key) => [...(users.get(key) ?? [])])).filter((key) => !own.includes(key));
  if (usedBy.length)
    throw new Refusal(
      409,
      {
        code: 'in-use',
        message: `The bundle ${id} is used by ${usedBy.join(', ')}.`,
        fix: 'Remove it from those first.',
      },
      { usedBy },
    );
  writeAtomically(app.db, () => {
    app.db.delete(bundles).where(eq(bundles.path, bundle.path)).run();
    deleteApprovals(app.db, bundle.path);
    app.events.append({ type: 'bundle.changed', payload: { id } });
  });
}
