// Touching process.stdout loads Node's whole stream and socket machinery, which a pipe can do without.
import { fstatSync, writeSync } from 'node:fs';
import { sleepSync } from '../../system/pause';
import { errorCode, UserError } from '../../system/user-error';

/**
 * Node's `realpathSync` looks at the buffer of the last plain stat, and stops following links if that was of a pipe.
 * `require` then misses the dependencies of a linked package. A stat with `bigint` has a buffer of its own.
 */
export const isCharacterDevice = (descriptor: number): boolean =>
  fstatSync(descriptor, { bigint: true }).isCharacterDevice();

export const isTerminal = (name: 'stdout' | 'stderr'): boolean =>
  isCharacterDevice(name === 'stdout' ? 1 : 2) && process[name].isTTY;

export function usesColour(stream: 'stdout' | 'stderr'): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream) && TERM !== 'dumb');
}

export const print = (text: string): void => writeToStdout(text.endsWith('\n') ? text : `${text}\n`);

export function writeToStdout(text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;)
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      // `bindery export | head` closes the pipe early.
      if (errorCode(error) === 'EPIPE') return;
      if (errorCode(error) !== 'EAGAIN')
        throw new UserError('out-of-space', {
          code: 'output-failed',
          message: `The output could not be written (${errorCode(error)}).`,
          fix: 'Send it somewhere else.',
        });
      sleepSync(2);
    }
}
