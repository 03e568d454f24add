import type { PermissionQuestion, PermissionVerdict, Progress } from '@bindery/engine';
import type { Output } from '@bindery/schema';
import type { ChildStdin } from '../../system/child';

/** What a conversation may use of its launch. */
export interface ConversationContext {
  readonly prompt: string;
  readonly progress: Progress;
  /** Runs `read`, which may change `progress`, then records and publishes what that showed. */
  advance(read: () => readonly Output[]): void;
  /** Never rejects. `withdrawn` says that the harness no longer waits for the answer. */
  ask(question: PermissionQuestion, withdrawn?: AbortSignal): Promise<PermissionVerdict>;
  /** All is said and the input is closed. A harness that stays even so is ended, which is then no failure. */
  finish(): void;
}

export interface Conversation {
  start(input: ChildStdin): void;
  /** `message` is the line's JSON, if it is any. */
  read(message: unknown, line: string, input: ChildStdin): Promise<void> | void;
}
