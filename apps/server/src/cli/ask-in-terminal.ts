import { describeDecision, type PermissionAnswer, type PermissionRequest } from '@bindery/schema';
import { constants, openSync, readSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { ReadStream } from 'node:tty';
import type { App } from '../core/app';
import { painterForStream, printProgressToStderr } from '../core/commands/output';
import { streamLaunchEvents } from '../core/launch/follow';
import { requireLaunch } from '../core/launch/records';
import { decidePermission, listWaitingPermissions } from '../core/permissions/requests';
import { formatPermissionRequest } from '../core/text/permission-text';
import { stripControlChars } from '../core/text/terminal';
import { UserError } from '../system/user-error';

/** A line that arrives sooner was typed before its request could be read. */
const TYPE_AHEAD_MS = 400;
const QUESTION = 'Allow? [y/a/n] ';

const paint = painterForStream('stderr');

function parseAnswer(line: string): PermissionAnswer | undefined {
  if (/^y(es)?$/i.test(line)) return { decision: 'allow' };
  if (/^a$/i.test(line)) return { decision: 'allow-for-launch' };
  const denial = /^no?(?:[\s,:]+(.*))?$/i.exec(line);
  return denial ? { decision: 'deny', message: denial[1] || undefined } : undefined;
}

function discardTypedLines(descriptor: number): void {
  try {
    while (readSync(descriptor, Buffer.alloc(1024)));
  } catch {
    // Nothing more is waiting.
  }
}

/** Standard input may be the pipe that brought the prompt. */
function openTerminalInput(): ReadStream | undefined {
  if (!process.stderr.isTTY) return undefined;
  try {
    const descriptor = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    discardTypedLines(descriptor);
    return new ReadStream(descriptor);
  } catch {
    return undefined;
  }
}

/** Calls `onAnswer` with the first answer, until `close`. The end of input denies. */
function readAnswer(input: ReadStream, onAnswer: (answer: PermissionAnswer) => void): { close(): void } {
  const shownAt = performance.now();
  const deny = () => onAnswer({ decision: 'deny' });
  const lines = createInterface({ input, terminal: false }).on('close', deny).on('error', deny);
  lines.on('line', (line) => {
    const answer = performance.now() - shownAt > TYPE_AHEAD_MS && parseAnswer(line.trim());
    if (answer) onAnswer(answer);
    else process.stderr.write(QUESTION);
  });
  process.stderr.write(QUESTION);
  return {
    close() {
      lines.off('close', deny).close();
      input.destroy();
    },
  };
}

/** Resolves once the request has a decision, from this terminal or from anywhere else. */
async function putToUser(app: App, request: PermissionRequest): Promise<void> {
  const { id, launch, tool } = request;
  const input = openTerminalInput();
  if (input) console.error(formatPermissionRequest(request, paint));
  else
    printProgressToStderr(
      `${stripControlChars(tool)} waits for permission. Decide in the dashboard ("bindery serve"), or with POST /v1/permissions/${id}.`,
    );
  let answer: PermissionAnswer | undefined;
  const reading =
    input &&
    readAnswer(input, (given) => {
      answer ??= given;
      app.events.wake();
    });
  const decided = () => requireLaunch(app, launch).details?.decisions?.find((decision) => decision.id === id);
  while (!answer && !decided()) await app.events.changed();
  reading?.close();
  if (reading && !answer) console.error('');
  // A decision from elsewhere may have come first, and then stands.
  if (answer)
    await decidePermission(app, id, answer).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
    });
  const decision = decided();
  if (decision) printProgressToStderr(`${describeDecision(decision)}.`);
}

/** Puts each request of a launch to the user, one at a time, until the launch ends. */
export async function askInTerminal(app: App, launch: string): Promise<void> {
  for await (const { event } of streamLaunchEvents(
    app,
    launch,
    { after: 0, trusted: true },
    new AbortController().signal,
  )) {
    if (event.type !== 'permission.requested') continue;
    const request = (await listWaitingPermissions(app, launch)).find(({ id }) => id === event.payload.id);
    if (request) await putToUser(app, request);
  }
}
