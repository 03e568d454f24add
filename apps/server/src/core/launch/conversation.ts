// What a headless launch writes to its harness, and how it reads the replies.
import type { Dialogue, Harness, LineDialogue } from '@bindery/engine';
import type { ChildStdin } from '../../system/child';
import type { Conversation, ConversationContext } from './conversation-context';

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
