import { diffViews } from '@bindery/engine';
import type { Diff, View } from '@bindery/schema';
import { Refusal } from '../refusal';
import { type Reader, viewFor } from './access';
import type { App } from './app';
import { compileView, requireView } from './explain';
import { requireLaunch } from './launches/records';
import type { PlaceRequest } from './place';

export interface DiffRequest extends PlaceRequest {
  readonly a: string;
  readonly b: string;
}

const LAUNCH = 'launch:';

/** `PROFILE` or `PROFILE@HARNESS`. A Profile whose own id has an @ is taken whole. */
function parseSide(app: App, name: string): { profile: string; harness?: string } {
  const [, profile, harness] = /^(.+)@([^@]+)$/.exec(name) ?? [];
  return profile && !app.catalog.current.get('profiles', name) ? { profile, harness } : { profile: name };
}

export async function diffSides(app: App, { a, b, ...asked }: DiffRequest, reader: Reader): Promise<Diff> {
  const launchOf = (name: string, field: string) =>
    name.startsWith(LAUNCH) ? requireLaunch(app, name.slice(LAUNCH.length), field) : undefined;
  const launch = launchOf(a, 'a') ?? launchOf(b, 'b');
  // A launch is compared with its own folder, unless the request names another.
  const place = launch && asked.project === undefined && asked.cwd === undefined ? { cwd: launch.cwd } : asked;

  async function viewOf(name: string, field: string): Promise<View> {
    const own = launchOf(name, field);
    if (own) return requireView(app, own.viewId);
    const side = name === 'now' && launch ? { profile: launch.profile, harness: launch.harness } : parseSide(app, name);
    const compiled = await compileView(app, { ...side, ...place }, { trusted: reader.trusted, guess: true }).catch(
      (error: unknown) => {
        const { problem } = error instanceof Refusal ? error : {};
        if (!problem || !['profile', 'harness'].includes(problem.field ?? '')) throw error;
        throw new Refusal(problem.status, {
          code: problem.code,
          field,
          message: problem.detail.replace(/^\w+: /, ''),
          fix: problem.fix,
        });
      },
    );
    return compiled.view;
  }

  const [left, right] = [viewFor(reader, await viewOf(a, 'a')), viewFor(reader, await viewOf(b, 'b'))];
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
