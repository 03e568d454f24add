// Proposes a Profile's switchOff from what sessions never used, and says what that saves.
import { daysBetween, evidenceFinder, findUnused, resolveProfile, unique, type UnusedThing } from '@bindery/engine';
import {
  type Failure,
  isBroughtBy,
  isSwitchedOff,
  type NativeFile,
  type Profile,
  shellWord,
  SWITCH_OFF_KINDS,
  SWITCH_OFF_LISTS,
  type Trim,
  TRIM_EVIDENCE,
  type TrimRequest,
  type View,
} from '@bindery/schema';
import type { App } from '../app';
import { storedEntryAsDeclaration, requireEntry } from '../catalog/cache';
import { throwIfDeclaredInFile } from '../catalog/editing/keys';
import { editEntry } from '../catalog/entries';
import { requireHarness } from '../catalog/screening';
import { loadProjectConfig } from '../sharing/project-config';
import { compileView } from '../view/compile';
import { MAY_GUESS_PROJECT, resolveProject } from '../view/place';
import { PROFILE_VARIABLE, resolveSessionProfile } from '../view/profile';
import type { CompiledView, ProjectOrFolderRequest } from '../view/request';
import type { TranscriptReadStatus } from './reading/state';
import { reportUsage } from './report';

function withSwitchedOff(profile: Profile, things: readonly UnusedThing[]): Profile {
  const lists = SWITCH_OFF_LISTS.map((list) => {
    const added = things.filter((thing) => thing.list === list).map(({ name }) => name);
    return [list, unique([...(profile.switchOff?.[list] ?? []), ...added])] as const;
  });
  return { ...profile, switchOff: Object.fromEntries(lists.filter(([, names]) => names.length)) };
}

/** The Profile may be in a live file, so the preview is that of a Profile which extends it. */
function viewWith(app: App, { view }: CompiledView, request: TrimRequest, things: readonly UnusedThing[]): View {
  const entry = withSwitchedOff({ id: `${view.profile.id} trimmed`, extends: view.profile.id }, things);
  const catalog = app.catalog.preview([...app.catalog.stored, storedEntryAsDeclaration({ list: 'profiles', entry })]);
  return compileView(app, { project: request.project, cwd: request.cwd, profile: entry.id }, MAY_GUESS_PROJECT, catalog)
    .view;
}

/** The thing itself, and all that it brings. */
function filesOf({ native }: View, { list, name }: UnusedThing): NativeFile[] {
  const named = native.filter((file) => file.kind === SWITCH_OFF_KINDS[list] && file.name === name);
  return [...named, ...native.filter((file) => named.some((plugin) => isBroughtBy(file, plugin)))];
}

function whyNotOff(before: CompiledView, after: View, thing: UnusedThing): string | undefined {
  const { harness, profile } = before;
  if (profile.switchOff[thing.list].includes(thing.name)) return 'the Profile names it already';
  const files = filesOf(after, thing);
  if (files.some(isSwitchedOff)) return undefined;
  if (files.length) return `${harness.name} cannot switch it off for one launch`;
  const isBuiltIn = harness.offSwitches?.builtIn[thing.list]?.includes(thing.name);
  return isBuiltIn ? undefined : `${harness.name} has none of that name here that can be switched off`;
}

function previewTrim(app: App, request: TrimRequest, before: CompiledView) {
  const { view, harness } = before;
  const usage = reportUsage(app, { days: TRIM_EVIDENCE.lookBackDays, harness: harness.id });
  const asked = request.switchOff;
  const wanted: UnusedThing[] = asked
    ? SWITCH_OFF_LISTS.flatMap((list) => unique(asked[list] ?? []).map((name) => ({ list, name })))
    : findUnused(view, usage.items);
  const candidates = wanted.filter(({ why }) => !why);
  const baseline = viewWith(app, before, request, []);
  const withAll = viewWith(app, before, request, candidates);
  const judged = wanted.map((thing) => ({ ...thing, why: thing.why ?? whyNotOff(before, withAll, thing) }));
  const things = judged.filter(({ why }) => !why);
  const after = things.length === candidates.length ? withAll : viewWith(app, before, request, things);

  const evidenceOf = evidenceFinder(usage.items);
  const sum = (sizes: readonly (number | null | undefined)[]) =>
    sizes.reduce<number>((all, one) => all + (one ?? 0), 0);
  const sized = things.map(({ list, name }) => {
    const files = filesOf(view, { list, name });
    const builtIn = files.length ? [] : usage.items.filter((item) => `${item.kind}s` === list && item.name === name);
    // A View cannot size a server or what comes with the harness, and a transcript can.
    const unsized = [...files.filter(({ tokens }) => !tokens).map(evidenceOf), ...builtIn];
    const beyondView = sum(unsized.map((item) => item?.tokens));
    const tokens = sum(files.map((file) => file.tokens)) + beyondView || null;
    const offered = Math.max(0, ...[...files.map(evidenceOf), ...builtIn].map((item) => item?.offered ?? 0));
    return { item: { list, name, tokens, offered }, beyondView };
  });
  const [first, last] = [usage.byDay[0], usage.byDay.at(-1)].map((day) => Date.parse(day?.name ?? ''));
  const days = first && last ? daysBetween(first, last) : 0;
  const { sessions } = usage.total;
  return {
    profile: view.profile.id,
    harness: harness.id,
    evidence: { sessions, days, isEnough: sessions >= TRIM_EVIDENCE.sessions && days >= TRIM_EVIDENCE.days },
    items: sized.map(({ item }) => item).sort((a, b) => (b.tokens ?? 0) - (a.tokens ?? 0)),
    kept: judged.flatMap(({ list, name, why }) => (why ? { list, name, why } : [])),
    savedTokens: baseline.budget.total - after.budget.total + sum(sized.map(({ beyondView }) => beyondView)),
  };
}

export function trimProfile(
  app: App,
  request: TrimRequest,
  requestId?: string,
): Omit<Trim, keyof TranscriptReadStatus> {
  const { profile, project, cwd } = request;
  const before = compileView(app, { profile, project, cwd }, MAY_GUESS_PROJECT);
  const preview = previewTrim(app, request, before);
  if (request.dryRun || !preview.items.length) return { ...preview, written: false };
  throwIfDeclaredInFile(requireEntry(before.catalog, 'profiles', profile), 'Change');
  editEntry(app, 'profiles', profile, (entry) => withSwitchedOff(entry ?? { id: profile }, preview.items), {
    requestId,
  });
  return { ...preview, written: true };
}

/** The evidence comes from all of a harness's sessions, but those that the user starts may not have the Profile. */
export function adviceIfPlainSessionsMissTrim(
  app: App,
  request: ProjectOrFolderRequest,
  { profile, harness }: Pick<Trim, 'harness' | 'profile'>,
): Pick<Failure, 'fix' | 'message'> | undefined {
  const { command, commandLine } = requireHarness(harness);
  if (!commandLine) return undefined;
  const place = resolveProject(app, request, MAY_GUESS_PROJECT);
  const { catalog } = loadProjectConfig(app, place);
  const { id, chosenBy } = resolveSessionProfile(app, catalog, place, harness);
  const chosen = catalog.get('profiles', id);
  if (chosen && resolveProfile(catalog, chosen).chain.includes(profile)) return undefined;
  const use = chosenBy === PROFILE_VARIABLE ? `export ${PROFILE_VARIABLE}=` : 'bindery use ';
  return {
    message: `Plain ${command} does not use ${profile} here, so those sessions save nothing.`,
    fix: `To change that: ${use}${shellWord(profile)}`,
  };
}
