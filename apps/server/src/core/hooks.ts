import type {
  Catalog,
  Harness,
  Host,
  InjectedEntry,
  RawNativeFile,
  ResolvedProfile,
  Resumption,
  ScopeLayer,
  Source,
  Trigger,
} from '@bindery/engine';
import type {
  Diagnostic,
  Failure,
  FreshnessRow,
  LaunchDetails,
  LaunchRequest,
  Rule,
  Settings,
  ViewProject,
} from '@bindery/schema';
import type { FeatureUndoHandler } from './catalog/history/written';
import type { PreparedLaunch } from './launch/prepared';
import type { ApprovalState } from './sharing/trust';
import type { ExplainRequest } from './view/request';

/** A View that is about to be compiled. Read files only through `host`, and write none. */
export interface ViewContext {
  readonly host: Host;
  readonly request: ExplainRequest;
  readonly catalog: Catalog;
  readonly place: ViewProject;
  readonly layers: readonly ScopeLayer[];
  readonly profile: ResolvedProfile;
  readonly harness: Harness;
}

export interface ViewExtension {
  readonly offered?: readonly InjectedEntry[];
  readonly trigger?: Trigger;
  readonly include?: ResolvedProfile['include'];
  /** Added to the Profile's own for this harness. */
  readonly settings?: Settings;
  readonly exclude?: ResolvedProfile['exclude'];
  readonly rules?: readonly Rule[];
  readonly diagnostics?: readonly Diagnostic[];
}

/** A launch whose View has passed its checks. In a dry run a feature may throw, and must do nothing else. */
export interface LaunchContext {
  readonly request: LaunchRequest;
  readonly prepared: PreparedLaunch;
  readonly tell: (progress: string) => void;
}

export interface LaunchHookChanges {
  /** The View is compiled again for this folder. */
  readonly cwd?: string;
  readonly resume?: Resumption;
  readonly details?: LaunchDetails;
  readonly notices?: readonly Failure[];
  /** Runs once the harness has ended, or could not start. What it returns goes into the record. */
  readonly release?: (launchId?: string) => Promise<Failure[]>;
}

/** Both are real paths. */
export interface ProjectMove {
  /** The project's earlier folders that are gone, the latest first. */
  readonly from: readonly string[];
  readonly to: string;
}

/** Where the core calls the features. `Context` is the App, which holds the hooks in turn. */
export interface FeatureHooks<Context> {
  /** The tag of the texts that it adds, whose ids start with that and a slash. */
  readonly tag?: string;
  /** Entries for the catalog. Asked at every request, it gives the same objects until something changes. */
  readonly sources?: (app: Context) => Promise<readonly Source[]>;
  /** What the feature records in the history, and how that is undone. */
  readonly recorded?: FeatureUndoHandler<Context>;
  /** What waits for approval in this folder, if the folder is the feature's. */
  readonly approvalAt?: (app: Context, folder: string) => ApprovalState | undefined;
  /** Adds items, settings or a trigger to one View. */
  readonly extendView?: (app: Context, context: ViewContext) => readonly ViewExtension[];
  /** The fields of a request that carry over from the launch that it resumes. */
  readonly beforeResume?: (request: LaunchRequest, past: LaunchDetails) => Partial<LaunchRequest>;
  /** Moves a launch to another folder, gives it a session, or adds to its record. */
  readonly beforeLaunch?: (
    app: Context,
    context: LaunchContext,
  ) => Promise<LaunchHookChanges | undefined> | LaunchHookChanges | undefined;
  /** Runs before each launch from a terminal, and every minute in the server. */
  readonly cleanUp?: (app: Context) => Promise<void>;
  /** Brings along what the feature keeps by a project's folder. It may be called again for the same move. */
  readonly followMove?: (app: Context, move: ProjectMove) => Promise<void>;
  /** Adds rows to a project's freshness. */
  readonly checkProject?: (app: Context, project: { id: string; root: string }) => Promise<FreshnessRow[]>;
  /** Adds diagnostics about a file that the harness loads by itself. */
  readonly inspectNative?: (file: RawNativeFile, home: string) => Diagnostic[];
}
