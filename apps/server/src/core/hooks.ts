import type {
  Catalog,
  Found,
  Harness,
  Host,
  Offered,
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
import type { AgentTool } from '../features/mcp/tools/tool';
import type { App } from './app';
import type { RecordedKind } from './catalog/history/record';
import type { PreparedLaunch } from './launch/prepare';
import type { Trust } from './sharing/trust';
import type { CompiledView, ExplainRequest } from './view/compile';

/** A View that is about to be compiled. Read only through `host`, and change nothing: this may run twice. */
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
  readonly offered?: readonly Offered[];
  readonly trigger?: Trigger;
  readonly include?: ResolvedProfile['include'];
  /** Added to the Profile's own for this harness. */
  readonly settings?: Settings;
  readonly exclude?: ResolvedProfile['exclude'];
  readonly rules?: readonly Rule[];
  readonly diagnostics?: readonly Diagnostic[];
}

/** A launch whose View has passed its checks. In a dry run a module may refuse, and must do nothing else. */
export interface LaunchContext {
  readonly request: LaunchRequest;
  readonly prepared: PreparedLaunch;
  readonly tell: (progress: string) => void;
}

export interface LaunchChanges {
  /** The View is compiled again for this folder. */
  readonly cwd?: string;
  readonly resume?: Resumption;
  readonly details?: LaunchDetails;
  readonly notices?: readonly Failure[];
  /** Runs once the harness has ended, or could not start. What it returns goes into the record. */
  readonly release?: (launchId?: string) => Promise<Failure[]>;
}

/** A file or folder that search covers. Its documents' ids start with `id`. */
export interface Searchable {
  readonly id: string;
  readonly path: string;
  /** A folder in it that is left out. */
  readonly without?: string;
}

/** Where a module may add to what the core does. */
export interface Hooks {
  /** The tag of the texts that it offers, whose ids start with that and a slash. */
  readonly tag?: string;
  /** Entries for the catalog. Asked at every request, it gives the same objects until something changes. */
  readonly sources?: (app: App) => Promise<readonly Source[]>;
  /** What the module records in the history, and how that is undone. */
  readonly recorded?: RecordedKind;
  /** What waits for approval in this folder, if the folder is the module's. */
  readonly trustAt?: (app: App, folder: string) => Trust | undefined;
  readonly extendView?: (app: App, context: ViewContext) => readonly ViewExtension[];
  readonly beforeLaunch?: (app: App, launching: LaunchContext) => Promise<LaunchChanges | undefined>;
  /** Runs before each launch from a terminal, and every minute in the server. */
  readonly cleanUp?: (app: App) => Promise<void>;
  /** Hands over what is known about the user, to be kept once. `source` says where it is from. */
  readonly seedUser?: (app: App, seed: { id: string; source: string; text: string }) => Promise<boolean>;
  readonly searchable?: (app: App, compiled: CompiledView, session: string | undefined) => Searchable[];
  /** The documents that best fit a text. */
  readonly findDocuments?: (
    app: App,
    request: ExplainRequest,
    text: string,
  ) => Promise<{ id: string; title: string; path: string }[]>;
  /** What the agent may call through `bindery mcp`. */
  readonly agentTools?: () => Promise<readonly AgentTool[]>;
  readonly checkProject?: (app: App, project: { id: string; root: string }) => Promise<FreshnessRow[]>;
  readonly inspectNative?: (file: Found, home: string) => Diagnostic[];
}
