import {
  type Diagnostic,
  diagnostic,
  fieldName,
  type Item,
  type Measurement,
  splitKey,
  type View,
  type ViewProject,
} from '@bindery/schema';
import { currentSizes, runningIn, type Size } from './balance/running';
import type { Catalog } from './catalog/catalog';
import { budgetOf, uncountedIn } from './checks/budget';
import { findConflicts } from './checks/conflicts';
import { Freshness } from './checks/freshness';
import { checkInstallation } from './checks/installation';
import { type OwnedWaiver, Report } from './checks/report';
import { checkSetup } from './checks/setup';
import { checkSwitchOff } from './checks/switch-off';
import { digestOf, gatherPayload } from './compile/compile';
import { compileContext } from './compile/context';
import type { CompileContext } from './compile/contribution';
import { compareItems, countOmitted, itemOf } from './compile/items';
import { compileAll } from './compile/outcomes';
import { RUN_DIR } from './compile/render';
import type { Trigger } from './compile/triggered';
import { recordInputs, type ViewInputs } from './diff/inputs';
import { countTooLongForHook, diagnoseHook, outcomesVia, profileVia, type Via } from './compile/via';
import { limitReached } from './files/unreadable';
import type { Harness, Payload, Run } from './harnesses/harness';
import type { ProbePlan } from './harnesses/probing';
import { harnessById } from './harnesses/registry';
import type { Host } from './host';
import { addedSkillsOf, asListed, readNative } from './native/added-skills';
import { nativeDescriber } from './native/describe';
import { OWN_HOOK, type RawNativeFile } from './native/collector';
import { withServersOff } from './native/inventory';
import { planBuilderFor, type PlanInputs, type Projector, projectorFor, runFor } from './projector';
import type { Candidate } from './resolve/candidate';
import { resolveScope, type Scope, type ScopeLayer } from './resolve/layers';
import { type InjectedEntry, withInjected } from './resolve/injected';
import type { ResolvedProfile } from './resolve/profile';
import { projectVariablesOf, withProjectVariables } from './resolve/variables';
import { select, type Selection } from './select/select';
import { unreferenced } from './select/unreferenced';

export interface ExplainInput {
  readonly catalog: Catalog;
  readonly host: Host;
  readonly now: Date;
  readonly place: ViewProject;
  readonly profile: ResolvedProfile;
  readonly harness: Harness;
  /** The project's declarations, then the overlays. */
  readonly layers: readonly ScopeLayer[];
  readonly offered?: readonly InjectedEntry[];
  readonly trigger?: Trigger;
  readonly mode?: Run['mode'];
  readonly dialogue?: Run['dialogue'];
  readonly via?: Via;
  /** What was found wrong while gathering all this. */
  readonly diagnostics?: readonly Diagnostic[];
  readonly measured?: ReadonlyMap<string, Measurement>;
  /** What full probes found, by the id of the hook or server. */
  readonly sizes?: ReadonlyMap<string, Size>;
  /** Further checks of each native file. */
  readonly inspect?: (file: RawNativeFile) => readonly Diagnostic[];
  /** A key or id to list even if nothing refers to it. */
  readonly item?: string;
  /** Words that choose which of the entries that nothing refers to are listed. */
  readonly omitted?: string;
  /** The version that this binary last reported. Explain never runs it. */
  readonly knownVersion: (path: string) => string | undefined;
}

export interface Explanation {
  readonly view: View;
  /** `view.native` before redaction. It is for comparing, and must not be shown. */
  readonly found: readonly RawNativeFile[];
  /** What the View asks a harness to carry. A borrowed server's values are in it, and must not be shown. */
  readonly payload: Payload;
  /** What the View was made from, for a diff. It reads further files, so only a launch or a diff asks for it. */
  readonly recordInputs: () => ViewInputs;
  /** The same projection that the View shows, for a real run folder. */
  readonly projectInto: Projector;
  /** From these, `projectorFor` makes `projectInto` again. */
  readonly planInputs: PlanInputs;
  readonly probeInto: (runDir: string, sinkUrl: string, prompt: string, withServers?: boolean) => ProbePlan;
}

export const answersTo = (name: string | undefined, key: string): boolean => key === name || splitKey(key).id === name;

function waiversInForce({ catalog, profile }: ExplainInput, scope: Scope, selection: Selection): OwnedWaiver[] {
  const keys = [...profile.chain.map((id) => `profile:${id}`), ...selection.decisions.keys()];
  return [
    ...scope.liveLayers.flatMap(({ origin, content }) =>
      (content.waive ?? []).map((waiver) => ({ ...waiver, source: origin.source })),
    ),
    ...keys.flatMap((source) =>
      (catalog.byKey.get(source)?.entry.waive ?? []).map((waiver) => ({ ...waiver, source })),
    ),
  ];
}

function sourcesOf({ catalog, profile }: ExplainInput, { liveLayers }: Scope): View['sources'] {
  const layers = liveLayers.map(({ origin, expiresAt }) => ({ ...origin, expiresAt }));
  return [
    ...catalog.sources.map(({ origin }) => origin).filter(({ layer }) => layer === 'user'),
    ...layers.filter(({ layer }) => layer === 'project'),
    ...profile.chain.map((id) => ({ layer: 'profile' as const, source: `profile:${id}` })),
    ...layers.filter(({ layer }) => layer === 'session'),
  ];
}

/** Checks the project's folder, and returns the check for each item. */
function freshnessChecker({ host, now, place }: ExplainInput, context: CompileContext) {
  // A project's variable refers to the environment from before the project's own were set.
  const before = new Freshness({ host, now, harnessById, place });
  const after = new Freshness({ host: context.host, now, harnessById, place });
  context.report.add(...before.root(place.id, place.root).flatMap((finding) => finding.diagnostic ?? []));
  return (candidate: Candidate) => (candidate.kind === 'env' ? before : after).of(candidate);
}

/** The one path that explain, diff, probe, dry run and launch share, so that they cannot disagree. */
export function explain(input: ExplainInput): Explanation {
  const { catalog, now, place, harness, layers, mode, via } = input;
  const profile = profileVia(via, input.profile, harness);
  const { root, cwd } = place;
  const scope = withInjected(resolveScope(catalog, layers, now), catalog, input.offered ?? []);
  const selection = select(catalog, scope, profile);
  const projectVariables = projectVariablesOf(selection.decisions.values());
  const host: Host = {
    ...withProjectVariables(input.host, projectVariables),
    onLimit: (...reached) => report.add(limitReached(host, ...reached)),
  };
  const waivers = waiversInForce(input, scope, selection);
  const report: Report = new Report(host, waivers);
  const { installed, diagnostics } = checkInstallation(input.host, harness, input.knownVersion);
  report.add(...catalog.sources.flatMap((source) => source.diagnostics ?? []), ...(input.diagnostics ?? []));
  report.add(...profile.diagnostics, ...scope.diagnostics, ...selection.diagnostics);
  for (const { path, message, fix } of harness.checkSettings?.(input.profile.native) ?? [])
    report.add(
      diagnostic('native-invalid', {
        item: `profile:${profile.id}`,
        message: `${fieldName(['native', harness.id, ...path])}: ${message}`,
        fix,
      }),
    );

  const launch = { host, cwd, settings: profile.native, model: profile.model };
  const own = readNative(harness, launch, profile, report);
  const context = compileContext(
    { host, report, harness, root, cwd, mode, native: own.files, off: own.off },
    profile.native,
  );
  const rest = unreferenced(catalog, scope, selection, input.item, input.omitted);
  const compiled = compileAll([...selection.decisions.values(), ...rest.listed], context, {
    trigger: input.trigger,
    settings: profile.native,
    checkFreshness: freshnessChecker(input, context),
  });
  const outcomes = outcomesVia(via, compiled, context);
  if (via?.kind !== 'hook' && own.files.some(({ reason }) => reason.code === OWN_HOOK))
    report.add(...diagnoseHook(outcomes, profile, harness));
  const payload = gatherPayload(outcomes, profile, context);
  const run = { cwd, mode, dialogue: input.dialogue, version: installed.version ?? undefined };
  const leftOutOfHook = via?.kind === 'hook' ? countTooLongForHook(outcomes) : undefined;
  const planInputs = { payload, run, projectVariables, waivers, leftOutOfHook };
  const projection = planBuilderFor(harness, planInputs)(payload, { ...run, host, report, runDir: RUN_DIR });
  const listed = own.withSkills(addedSkillsOf(payload, projection));
  const unsized = outcomes.map((outcome) => asListed(itemOf(outcome, projection), listed)).sort(compareItems);

  const found = withServersOff(
    harness,
    listed.filter(({ item }) => !item),
    payload.switchedOff.filter((name) => !own.off.servers.includes(name)),
  );
  const running = input.sizes?.size
    ? runningIn(
        host,
        { harness: harness.id, cwd },
        { found: found.map((file) => file.was ?? file), items: unsized, payload },
      )
    : [];
  const sizes = currentSizes(running, input.sizes ?? new Map<string, Size>());
  const sizeOf = (thing: RawNativeFile | Item) => {
    const size = sizes.get(thing);
    return size && { tokens: size.tokens, measuredAt: size.measuredAt };
  };
  const items = unsized.map((item) => (sizes.has(item) ? { ...item, ...sizeOf(item) } : item));
  const describe = nativeDescriber(host, report, harness, found);
  const native = found.map((file) => {
    const saved = file.was && sizeOf(file.was)?.tokens;
    return Object.assign(describe(file), sizeOf(file), saved ? { saved } : undefined);
  });
  report.add(
    ...findConflicts(catalog, host, items, found),
    ...checkSwitchOff({ harness, item: `profile:${profile.id}`, off: own.off, found, payload }),
    ...checkSetup({ host, harness, cwd, found, items }),
    ...found.flatMap((file) => input.inspect?.(file) ?? []),
    ...diagnostics,
  );
  const budget = budgetOf(host, report, { items, native, text: projection.plan.text }, profile.tokenBudget);

  return {
    view: {
      digest: digestOf(harness.id, payload),
      project: place,
      profile: {
        id: profile.id,
        model: profile.model ?? null,
        native: profile.native,
        chain: [...profile.chain],
        provenance: [...profile.provenance],
      },
      harness: installed,
      sources: sourcesOf(input, scope),
      items,
      omitted: countOmitted(items, rest.unlisted),
      native,
      diagnostics: report.diagnostics,
      waived: report.waived,
      redactions: report.redactions,
      budget: {
        ...budget,
        uncounted: uncountedIn(
          found.filter((file) => !sizes.has(file)),
          items,
          input.measured,
        ),
        servers: items.flatMap(({ key, kind, nativeName }) =>
          kind === 'tool' && nativeName ? { key, measured: input.measured?.get(key) ?? null } : [],
        ),
      },
      plan: projection.plan,
    },
    found,
    payload,
    recordInputs: () => recordInputs({ host, catalog, profile, layers, outcomes, found, native }),
    planInputs,
    projectInto: projectorFor(input.host, harness, planInputs),
    probeInto: (runDir, sinkUrl, prompt, withServers) =>
      harness.probe.project(payload, { ...runFor(input.host, planInputs, runDir), prompt }, sinkUrl, withServers),
  };
}
