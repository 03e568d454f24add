// How a headless launch talks with a harness that takes more than a prompt on its input.
import type { Output, PermissionCall } from '@bindery/schema';
import type { Progress, Resumption } from './harness';

/** One file's change. A harness gives a diff, or the texts from which to make one. `before` is null for a new file. */
export type ProposedChange = { readonly path: string } & (
  { readonly diff: string } | { readonly before: string | null; readonly after: string }
);

/**
 * A harness's request for permission. "For this launch" covers calls with the same tool, subject and detail, so all
 * that changes a call's effect belongs in those, and what is only said about it in `reason`.
 */
export interface PermissionQuestion extends Pick<PermissionCall, 'tool' | 'kind' | 'subject' | 'detail' | 'reason'> {
  readonly changes?: readonly ProposedChange[];
  /** How to allow such a call beforehand, for the record of a launch that does not ask. */
  readonly fix: string;
}

/** An allowance is for this one call. A harness's wider choices may write the user's files, and are never taken. */
export type PermissionVerdict = { readonly allowed: true } | { readonly allowed: false; readonly message: string };

/** What follows from one line of the harness's output. Messages are sent as a line of JSON each. */
export interface DialogueStep {
  readonly outputs?: readonly Output[];
  readonly send?: readonly unknown[];
  /** The caller records a denial, so the dialogue must not add it to `progress.denials` too. */
  readonly ask?: {
    readonly key: string;
    readonly question: PermissionQuestion;
    /** The messages that give the harness the verdict. */
    answer(verdict: PermissionVerdict): readonly unknown[];
  };
  /** The key of a request that the harness no longer waits for. */
  readonly withdrawn?: string;
  /** Nothing more will be sent, so the harness's input is closed. */
  readonly isOver?: boolean;
}

/** A protocol of JSON lines that Bindery speaks itself. It keeps the state of one run. */
export interface LineDialogue {
  readonly protocol: 'lines';
  /** The first messages. */
  open(prompt: string): readonly unknown[];
  /** Takes the place of the harness's `readEvent`. It sets `progress.turnStarted` once the harness has taken the prompt. */
  read(message: unknown, progress: Progress): DialogueStep;
}

interface NamedValue {
  readonly name: string;
  readonly value: string;
}

/** Its values may be secret. They go to the harness's input, and nowhere else. */
export type AcpServer = { readonly name: string } & (
  | { readonly command: string; readonly args: string[]; readonly env: NamedValue[] }
  | { readonly type: 'http' | 'sse'; readonly url: string; readonly headers: NamedValue[] }
);

/** Keeps the state of one run. It takes values of any shape, and skips what it does not know. */
export interface AcpReader {
  /** Takes the place of the harness's `readEvent`. */
  readUpdate(update: unknown, progress: Progress): Output[];
  /** An update that answers one of `commands`. */
  readCommandReply(update: unknown, progress: Progress): void;
  questionOf(toolCall: unknown): PermissionQuestion;
  endTurn(stopReason: unknown, progress: Progress): Output[];
}

/** The Agent Client Protocol, which the caller speaks through its SDK. */
export interface AcpDialogue {
  readonly protocol: 'acp';
  readonly cwd: string;
  readonly resume?: Resumption;
  readonly mcpServers?: readonly AcpServer[];
  /** Set on the session, in this order, before the prompt. */
  readonly options?: readonly { readonly configId: string; readonly value: string }[];
  /** The harness's own slash commands, which call no model. They are sent before the prompt. */
  readonly commands?: readonly string[];
  /** After a turn with denials, their reasons are sent as a further prompt. */
  readonly explainsDenials: boolean;
  readonly reader: AcpReader;
}

export type Dialogue = LineDialogue | AcpDialogue;
