import type { Denial, Failure, FieldPath, Launch, Output, Plan, Settings, Support } from '@bindery/schema';
import type { Report } from '../checks/report';
import type { SkillFolder } from '../compile/contribution';
import type { KeyedPassage } from '../compile/render';
import type { Host } from '../host';
import type { ConfiguredServers, NamedServer, ServerDefinition, ToolFilter } from '../mcp/server';
import type { NativeFileCollector, NativeContext } from '../native/collector';
import type { Dialogue } from './dialogue';
import type { Exit } from './failure';
import type { CommandLine, Invocation } from './invocation';
import type { ManagedLimits } from './managed';
import type { OffNames, OffSwitches } from './off-switches';
import type { Probing } from './probing';
import type { SessionHook } from './session-hook';
import type { Switches } from './switches';
import type { TranscriptFormat } from './transcript-format';

type Keyed<Part> = Part & { readonly key: string };

/** What a View asks a harness to carry. */
export interface Payload {
  readonly model: string | undefined;
  readonly settings: Settings;
  readonly passages: readonly KeyedPassage[];
  readonly readable: readonly Keyed<{ readonly path: string }>[];
  /** `folder` is a name for it that no other skill of this launch has. */
  readonly skills: readonly Keyed<SkillFolder & { readonly folder: string }>[];
  readonly variables: readonly Keyed<{ readonly name: string; readonly template: string }>[];
  readonly servers: readonly NamedServer[];
  readonly ownServers: readonly Keyed<{
    readonly name: string;
    readonly path: string;
    readonly autoApprove: boolean;
    readonly required?: boolean;
    /** Given for a required one. */
    readonly definition?: ServerDefinition;
  }>[];
  /** The user's own servers that the Profile excludes or switches off. */
  readonly switchedOff: readonly string[];
  /** The rest of what the Profile switches off. */
  readonly off?: OffNames;
}

export interface Resumption {
  readonly sessionId: string;
  /** The hash of the text that the session holds, if that is known. */
  readonly heldText: string | undefined;
  /** Go on in a copy, and leave this session as it is. */
  readonly fork?: boolean;
}

/** How a harness starts from a copy of a session. */
export interface Forking {
  /** A copy works in the folder of the original, wherever it is started. */
  readonly keepsFolder?: boolean;
  /** Whether the session is still there, for a harness whose files can say. */
  holds?(host: Host, sessionId: string): boolean;
  /** A short run before the launch that calls no model. It gives the session to go on from. */
  readonly ahead?: {
    args(sessionId: string): string[];
    read(output: string, sessionId: string): { sessionId: string; fork: boolean } | 'gone' | undefined;
  };
}

/** Something for a harness's own permissions to forbid: a kind of action, an MCP server, a command or a built-in tool. */
export type Restriction =
  { readonly kind: 'read-only' | 'ask' } | { readonly kind: 'server' | 'command' | 'tool'; readonly name: string };

/** With `settings`, the harness enforces it. They never allow what the user's own forbid. */
export interface Enforcement {
  readonly settings?: Settings;
  readonly detail: string;
}

export interface Run {
  readonly host: Host;
  readonly report: Report;
  readonly cwd: string;
  readonly runDir: string;
  /** Where the caller puts the Plan's on-demand texts, if not in the run folder. */
  readonly attachmentDir?: string;
  /** Headless unless said. */
  readonly mode?: Launch['mode'];
  /**
   * For a headless run. With `ask`, the plan must have a dialogue through which the harness asks for permission. With
   * `none` it must have no dialogue, since one has just failed. Otherwise it has one where that serves the View better.
   */
  readonly dialogue?: 'ask' | 'none';
  /** The harness's version, if it is known. */
  readonly version?: string;
  readonly resume?: Resumption;
  /** The user's own arguments for the harness. */
  readonly extraArgs?: readonly string[];
  /** Set by a shim: what `extraArgs` ask for. They are then the whole command, and add to no command of Bindery's. */
  readonly invocation?: Invocation;
  /** For a harness that lets its caller name a new session. */
  readonly newSessionId?: string;
  /** Sent on standard input too. Only a harness that cannot read it there may put it in its arguments. */
  readonly prompt?: string;
}

/** A short run of the harness that has to succeed before the launch. It calls no model. */
export interface Preflight {
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Lines for its input. Each waits for the reply to the one before. */
  readonly dialogue?: { readonly requests: readonly string[]; isReply(line: string): boolean };
  failure(output: string): Failure | undefined;
  /** What the record should say once this has succeeded. */
  readonly notice?: Failure;
}

export interface Delivery {
  readonly target: string;
  readonly nativeName?: string;
}

export interface Projection {
  readonly plan: Plan & Required<Omit<Plan, 'input'>>;
  /** Why this plan cannot be run, for a cause that its View does not show, such as the user's own arguments. */
  readonly refusal?: Failure;
  readonly deliveries: ReadonlyMap<string, Delivery>;
  readonly preflights: readonly Preflight[];
  /** Without one, the harness's input is the prompt alone. */
  readonly dialogue?: Dialogue;
  /** Set if the plan names its session. */
  readonly sessionId?: string;
  /** Changes the first line of the harness's input, where a client's options would replace the View. */
  readonly amendFirstLine?: (line: string) => string;
  /** What is known beforehand not to reach the model. */
  readonly notices?: readonly Failure[];
  /** `plan.env` with its values filled in. It goes to the process, and nowhere else. */
  readonly secretEnv: Readonly<Record<string, string>>;
  /** Every value that the launch passes by reference, to be kept out of its output. */
  readonly secrets: readonly string[];
}

/** What a harness's output has shown so far. */
export interface Progress {
  sessionId?: string;
  /** In a dialogue: the harness has taken the prompt, so running it another way could do the work twice. */
  turnStarted?: boolean;
  /** The model answered, so it got the View. */
  delivered: boolean;
  /** The harness said that the turn succeeded. Exit codes alone mislead. */
  succeeded: boolean;
  result?: string;
  /** The harness's last word on why it failed. */
  complaint?: string;
  /** Tool calls under way, for a harness whose results do not repeat them. */
  readonly calls: Map<string, Omit<Denial, 'fix'>>;
  /** The ids of calls that were asked about or denied, so that no denial is counted twice. */
  judgedCalls?: Set<unknown>;
  readonly denials: Denial[];
  readonly notices: Failure[];
  /** The MCP servers that did not start, by their native names. */
  serversDown?: readonly string[];
}

export interface Harness {
  readonly id: string;
  readonly name: string;
  readonly command: string;
  readonly install: string;
  /** The version that the tests run. Undefined if the adapter is not verified against the real program. */
  readonly tested: string | undefined;
  /** `adapted` knowledge means that only whole folders can be made readable, so a single file is copied. */
  readonly support: Support;
  /** It has no way to switch one of its own servers off for a launch. */
  readonly keepsServersOn?: boolean;
  /** A server that a launch switches off loses its tools, and its instructions are still sent. */
  readonly keepsServerInstructions?: boolean;
  readonly transports: readonly ServerDefinition['transport'][];
  /** It refuses to start without a required server, so Bindery need not try the server first. */
  readonly requiresServers?: boolean;
  /** Its list of skills leaves out one with `disable-model-invocation`, also if Bindery adds it. */
  readonly keepsSkillsManual?: boolean;
  /** The fields of a skill's front matter by which it approves tools or runs commands. */
  readonly grantingSkillFields?: readonly string[];
  /** It takes the View's text in one argument or variable, whose size the system limits. */
  readonly takesTextInline?: boolean;
  /** What it is given goes into files for later, so no variable is filled in or has to be set. */
  readonly keepsReferences?: boolean;
  /** The timeouts of a projected server that it cannot take. */
  readonly lostTimeouts?: readonly ('startupTimeoutSeconds' | 'toolTimeoutSeconds')[];
  /** Why it takes no server for this launch, though it does for others. */
  refuseServers?(launch: Pick<Run, 'host' | 'cwd' | 'mode'>): string | undefined;
  /** Why it cannot offer just these tools of a projected server. Undefined if it can. */
  refuseFilter?(filter: ToolFilter, host: Host, cwd: string): string | undefined;
  /** What the user has switched off in it, apart from servers. */
  switches?(context: NativeContext): Switches;
  /** Without this, a Profile's `switchOff` has no effect on it. */
  readonly offSwitches?: OffSwitches;
  /** What an administrator's settings keep from a launch. */
  managed?(host: Host): ManagedLimits | undefined;
  /** The part of one of its instruction files that it sends, if that is not all below the front matter. */
  sentText?(source: string): string;
  /** The MCP servers that it loads by itself in this folder. */
  servers(host: Host, cwd: string): ConfiguredServers;
  /** Mistakes in a Profile's `native` settings that can be seen without running anything. */
  checkSettings?(settings: Settings): { path: FieldPath; message: string; fix: string }[];
  /** Adds what it loads by itself in this folder to `findings`, in the order sent. */
  native(context: NativeContext, findings: NativeFileCollector): void;
  /** The adapter's `buildPlan`: a View as arguments, variables and files. This key's name is released, and stays. */
  project(payload: Payload, run: Run): Projection;
  readonly probe: Probing;
  /** For a harness that has a shim. */
  readonly commandLine?: CommandLine;
  readonly sessionHook?: SessionHook;
  readonly transcripts?: TranscriptFormat;
  readonly forking?: Forking;
  /** Its `buildPlan` honours `dialogue: 'ask'`. */
  readonly asksPermission?: boolean;
  /** It cannot resume a session in another folder than the one that it began in. */
  readonly tiesSessionsToFolder?: boolean;
  restrict?(restriction: Restriction, host: Host, cwd: string): Enforcement;
  /** Reads one line of output, parsed if it is JSON, updating `progress`. */
  readEvent(event: unknown, progress: Progress, line: string): Output[];
  /** Reads one line of its standard error, for a harness that tells only there of a server that did not start. */
  readErrorLine?(line: string, progress: Progress): void;
  /** For a harness whose output is plain text. None of the present ones is, but the released interface has this. */
  readExit?(exit: Exit, progress: Progress): void;
  /** The session of an interactive launch that has ended, for a harness that names its own. */
  findSession?(host: Host, launch: { cwd: string; since: Date; taken: (id: string) => boolean }): string | undefined;
  /** Whether it has kept this session, for a harness that Bindery gives a session's id before the start. */
  hasSession?(host: Host, sessionId: string): boolean;
  /** Known causes of failure, by what the harness says. The first match wins. */
  readonly failures: readonly { readonly pattern: RegExp; readonly code: string; readonly fix: string }[];
}
