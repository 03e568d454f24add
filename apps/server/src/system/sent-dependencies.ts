// What some work depended on, as one process tells it to another.
import type { Env } from '@bindery/engine';
import { isDependencyKey, probeDependency } from './dependency-probes';
import { FileDependencies } from './file-dependencies';

export type SentDependencies = Pick<FileDependencies, 'changesAt' | 'hasJustModifiedFile' | 'states'>;

export const dependenciesToSend = ({ changesAt, hasJustModifiedFile, states }: FileDependencies): SentDependencies => ({
  changesAt,
  hasJustModifiedFile,
  states,
});

export function receivedDependencies(sent: SentDependencies, env: Env): FileDependencies {
  const received = new FileDependencies();
  for (const [key, state] of sent.states)
    if (isDependencyKey(key)) received.record(key, () => probeDependency(key, env), state);
  received.changesAt = sent.changesAt;
  received.hasJustModifiedFile ||= sent.hasJustModifiedFile;
  return received;
}
