import type { Launch } from '@bindery/schema';
import type { App, LaunchHandle } from '../../../core';

const KEPT_ANSWERS = 32;

interface Answers {
  readonly byTask: Map<string, Promise<Launch>>;
  /** The tasks among them that have ended, oldest first. */
  readonly endedIds: string[];
}

/** A record holds no answer, so each server keeps its latest ones in memory. */
const answersByServer = new WeakMap<App['runs'], Answers>();

export function rememberTaskAnswer({ runs }: Pick<App, 'runs'>, { started, ended }: LaunchHandle): void {
  const answers: Answers = answersByServer.get(runs) ?? { byTask: new Map(), endedIds: [] };
  answersByServer.set(runs, answers);
  answers.byTask.set(started.id, ended);
  void ended.catch(console.error).then(() => {
    answers.endedIds.push(started.id);
    for (const old of answers.endedIds.splice(0, answers.endedIds.length - KEPT_ANSWERS)) answers.byTask.delete(old);
  });
}

export const rememberedTaskAnswer = ({ runs }: Pick<App, 'runs'>, id: string): Promise<Launch> | undefined =>
  answersByServer.get(runs)?.byTask.get(id);
