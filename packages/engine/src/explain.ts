import { diagnostic, fieldName, splitKey, type View, type ViewProject } from '@bindery/schema';
import type { Catalog, Declared } from './catalog/catalog';
import { type OwnedWaiver, Report } from './checks/report';
import { compileDecision, digestOf, gatherPayload } from './compile/compile';
import type { CompileContext } from './compile/contribution';
import { compareItems, countOmitted, itemOf } from './compile/items';
import { estimateTokens } from './compile/tokens';
import { findProgram } from './files/paths';
import { expandVariables } from './files/variables';
import type { Harness, Projection, Resumption } from './harnesses/harness';
import { harnessById } from './harnesses/registry';
import type { Env, Host } from './host';
import { resolveScope, type Scope, type ScopeLayer } from './resolve/layers';
import type { ResolvedProfile } from './resolve/profile';
import { select, type Selection } from './select/select';
import { unreferenced } from './select/unreferenced';

/** Stands for the run folder in a View, which is compiled before there is one. */
export const RUN_DIR = '/<run>';

export interface Question {
  readonly catalog: Catalog;
  readonly host: Host;
  readonly now: Date;
  readonly place: ViewProject;
  readonly profile: ResolvedProfile;
  readonly harness: Harness;
  /** The project's declarations, then the overlays. */
  readonly layers: readonly ScopeLayer[];
  /** A key or id to list even if nothing refers to it. */
  readonly item?: string;
  /** The version that this binary last reported. Explain never runs it. */
  readonly knownVersion: (path: string) => string | undefined;
}

export interface Explanation {
  readonly view: View;
  /** The same projection that the View shows, for a real run folder. */
  readonly projectInto: (runDir: string, resume?: Resumption) => Projection;
}

export const answersTo = (name: string | undefined, key: string): boolean => key === name || splitKey(key).id === name;

function waiversInForce({ catalog, profile }: Question, scope: Scope, selection: Selection): OwnedWaiver[] {
  const entries = [
    ...profile.chain.map((id) => catalog.get('profiles', id)),
    ...[...selection.decisions.keys()].map((key) => catalog.byKey.get(key)),
  ];
  return [
    ...scope.liveLayers.flatMap(({ origin, content }) =>
      (content.waive ?? []).map((waiver) => ({ ...waiver, source: origin.source })),
    ),
    ...entries.flatMap((declared: Declared | undefined) =>
      (declared?.entry.waive ?? []).map((waiver) => ({ ...waiver, source: declared?.key ?? '' })),
    ),
  ];
}

function launchEnv({ env }: Host, { decisions }: Selection): Env {
  const added = [...decisions.values()].flatMap(({ candidate, verdict }) =>
    candidate.kind === 'env' && verdict !== 'omitted'
      ? [[candidate.id, expandVariables(candidate.value, env)] as const]
      : [],
  );
  return added.length ? { ...env, ...Object.fromEntries(added) } : env;
}

function checkHarness({ host, harness, profile, knownVersion }: Question, report: Report): View['harness'] {
  const { id, name, command, install } = harness;
  const path = findProgram(host, command);
  if (!path)
    report.add(
      diagnostic('harness-missing', {
        message: `${name} is not installed: there is no ${command} on PATH.`,
        fix: `Install it with: ${install}`,
      }),
    );
  for (const { path: field, message, fix } of harness.checkSettings(profile.native))
    report.add(
      diagnostic('native-invalid', {
        item: `profile:${profile.id}`,
        message: `${fieldName(['native', id, ...field])}: ${message}`,
        fix,
      }),
    );
  return { id, name, path: path ?? null, version: (path && knownVersion(path)) ?? null };
}

/** The one path that explain, dry run and launch share, so that they cannot disagree. */
export function explain(question: Question): Explanation {
  const { catalog, host, now, place, profile, harness, layers } = question;
  const scope = resolveScope(catalog, layers, now);
  const selection = select(catalog, scope, profile);
  const waivers = waiversInForce(question, scope, selection);
  const report = new Report(host, waivers);
  report.add(...profile.diagnostics, ...scope.diagnostics, ...selection.diagnostics);

  const context: CompileContext = {
    host,
    report,
    harness,
    harnessById,
    root: place.root,
    cwd: place.cwd,
    env: launchEnv(host, selection),
  };
  const rest = unreferenced(catalog, scope, selection, ({ key }) => answersTo(question.item, key));
  const outcomes = [...selection.decisions.values(), ...rest.listed].map((decision) => ({
    decision,
    compiled: compileDecision(decision, context),
  }));
  const payload = gatherPayload(outcomes, profile, context);
  const projection = harness.project(payload, { host, report, cwd: place.cwd, runDir: RUN_DIR });
  const items = outcomes.map((outcome) => itemOf(outcome, projection, RUN_DIR)).sort(compareItems);
  const installed = checkHarness(question, report);

  const outsideText = items.filter(({ text }) => text && !projection.plan.text.includes(text));
  const projected = estimateTokens(projection.plan.text) + outsideText.reduce((sum, { tokens }) => sum + tokens, 0);
  return {
    view: {
      digest: digestOf(harness.id, payload),
      project: place,
      profile: {
        id: profile.id,
        model: profile.model ?? null,
        chain: [...profile.chain],
        provenance: [...profile.provenance],
      },
      harness: installed,
      sources: [
        ...catalog.sources.map(({ origin }) => origin),
        ...scope.liveLayers.filter(({ origin }) => origin.layer === 'project').map(({ origin }) => origin),
        ...profile.chain.map((id) => ({ layer: 'profile' as const, source: `profile:${id}` })),
        ...scope.liveLayers
          .filter(({ origin }) => origin.layer === 'session')
          .map(({ origin, expiresAt }) => ({ ...origin, expiresAt })),
      ],
      items,
      omitted: countOmitted(items, rest.unlisted),
      diagnostics: report.diagnostics,
      waived: report.waived,
      redactions: report.redactions,
      budget: { estimated: true, projected, total: projected, limit: profile.tokenBudget ?? null },
      plan: projection.plan,
    },
    projectInto: (runDir, resume) =>
      harness.project(payload, { host, report: new Report(host, waivers), cwd: place.cwd, runDir, resume }),
  };
}
