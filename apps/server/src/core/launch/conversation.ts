// What a headless launch writes to its harness, and how it reads the replies.
import type { Dialogue, Harness, LineDialogue, PermissionQuestion, PermissionVerdict, Progress } from '@bindery/engine';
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

export function parseLine(line: string): unknown {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

const promptOnly = (harness: Harness, context: ConversationContext): Conversation => ({
  start(input) {
    input.write(context.prompt);
    input.end();
  },
  read: (message, line) => context.advance(() => harness.readEvent(message, context.progress, line)),
});

function byLines(dialogue: LineDialogue, context: ConversationContext): Conversation {
  const waiting = new Map<string, AbortController>();
  function send(input: ChildStdin, messages: readonly unknown[] = []): void {
    for (const message of messages) input.write(`${JSON.stringify(message)}\n`);
  }
  return {
    start: (input) => send(input, dialogue.open(context.prompt)),
    read: (message, _line, input) =>
      context.advance(() => {
        const { outputs = [], send: replies, ask, withdrawn, isOver } = dialogue.read(message, context.progress);
        send(input, replies);
        if (withdrawn !== undefined) waiting.get(withdrawn)?.abort();
        if (ask) {
          const controller = new AbortController();
          waiting.set(ask.key, controller);
          // Not awaited, since the harness may go on with other calls meanwhile.
          void context.ask(ask.question, controller.signal).then((verdict) => {
            waiting.delete(ask.key);
            if (!controller.signal.aborted) send(input, ask.answer(verdict));
          });
        }
        if (isOver) input.end();
        return outputs;
      }),
  };
}

export async function openConversation(
  harness: Harness,
  dialogue: Dialogue | undefined,
  context: ConversationContext,
): Promise<Conversation> {
  if (!dialogue) return promptOnly(harness, context);
  if (dialogue.protocol === 'lines') return byLines(dialogue, context);
  // Loaded only now, since the SDK is large.
  const { AcpConversation } = await import('./acp-conversation');
  return new AcpConversation(dialogue, context);
}
