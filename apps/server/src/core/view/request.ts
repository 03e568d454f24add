// What a caller asks of `compileView`, and what it gets.
import type { Catalog, Explanation, Harness, ResolvedProfile, Via, ViewInputs } from '@bindery/engine';
import type { FeatureViewFields, Launch, Overlay, PermissionMode } from '@bindery/schema';

export interface ProjectOrFolderRequest {
  readonly project?: string;
  readonly cwd?: string;
}

export interface ProjectResolutionRules {
  readonly trusted: boolean;
  /** A launch must not guess, since it may change files. */
  readonly guess: boolean;
}

export interface ExplainRequest extends ProjectOrFolderRequest, FeatureViewFields {
  readonly profile?: string;
  readonly harness?: string;
  readonly model?: string;
  /** As for a session that Bindery does not start itself. Without `profile`, it has the one that the user chose for those. */
  readonly via?: Via['kind'];
  readonly refusesServers?: Via['refusesServers'];
  readonly item?: string;
  /** Words to search for among the entries that nothing refers to. */
  readonly omitted?: string;
  readonly overlay?: Overlay;
  readonly prompt?: string;
  readonly mode?: Launch['mode'];
  readonly permissions?: PermissionMode;
  /** Takes the harness's place, when the View goes into files and to no launch. */
  readonly standIn?: Harness;
  /** Selects more than the Profile does. What the Profile excludes stays out. */
  readonly include?: ResolvedProfile['include'];
  /** For a View that must outlast the session. */
  readonly withoutOverlays?: boolean;
  /** For a View that other people will read: features leave out what they know of the user. */
  readonly withoutPersonalText?: boolean;
}

export interface CompiledView extends Explanation {
  readonly harness: Harness;
  readonly catalog: Catalog;
  readonly profile: ResolvedProfile;
  /** Whether a call that needs permission waits for the user. Otherwise it is denied. */
  readonly asks: boolean;
}

/** What a launch needs of a View. It can come from the cache. */
export interface ViewForLaunch extends Omit<CompiledView, 'found' | 'planInputs' | 'probeInto'> {
  /** With what is never kept, such as the text of native files. That may take a new compilation. */
  readonly inFull: () => CompiledView;
}

/** What the engine made of a request, as plain data that can be kept or sent. */
export type ViewAsData = Pick<CompiledView, 'view' | 'planInputs'> & { readonly inputs: ViewInputs };

/** Undefined if the other process failed, or if a file has changed since it looked. */
export type CompileElsewhere = (
  request: ExplainRequest,
  rules: ProjectResolutionRules,
) => Promise<ViewAsData | undefined>;
