// What Bindery's SessionStart hook tells a session.
import { type Harness, hashOf, type Host, readText, TEXT_FOR_HOOK, updateFor } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outerLaunchOf } from '../../system/launch-marks';
import { removeRunFolder } from '../../system/run-folder';
import type { App } from '../app';
import { attachmentDirOf, keepTextsForAWeek, writeRunFiles } from '../launch/run-files';
import { compileView } from '../view/compile';
import { NO_GUESSING } from '../view/place';
import { SessionRecord, failuresToReport, unrecordedRunDir } from './record';

export interface SessionStart {
  readonly harness: Harness;
  readonly cwd: string;
  readonly sessionId: string | undefined;
  readonly transcript: string | undefined;
  /** The model has just lost its past, or has none. */
  readonly isBlank: boolean;
}

export interface HookAnswer {
  readonly text: string;
  readonly troubles: readonly Failure[];
}

function updateOf(host: Host, { harness, transcript, isBlank }: SessionStart, text: string): string {
  return updateFor(transcript && !isBlank ? harness.sessionHook?.textHeldIn(host, transcript) : undefined, text);
}

/**
 * The answer in a harness that Bindery started, which has its View already. Undefined in any other, such as one that the
 * agent started. Both inherit the launch's variables, but the launch's own is the first to call, and leaves its pid.
 */
export function answerWithinLaunch(host: Host, start: SessionStart, callerPid: number): HookAnswer | undefined {
  const launch = outerLaunchOf(host.env);
  if (launch?.harness !== start.harness.id || !host.stat(launch.runDir)) return undefined;
  const firstCaller = join(launch.runDir, 'hook-caller');
  if (!host.stat(firstCaller)) writeFileSync(firstCaller, String(callerPid));
  if (readText(host, firstCaller) !== String(callerPid)) return undefined;
  const text = readText(host, join(launch.runDir, TEXT_FOR_HOOK));
  return { text: typeof text === 'string' ? updateOf(host, start, text) : '', troubles: [] };
}

/** Leaves a record whenever it gives text. A hook does not see its session end, so the record closes at once. */
export function answerWithView(app: App, start: SessionStart): HookAnswer {
  const { harness, cwd, sessionId } = start;
  const compiled = compileView(app, { harness: harness.id, cwd, via: 'hook' }, NO_GUESSING);
  const attachmentDir = attachmentDirOf(app, compiled);
  const { plan } = compiled.projectInto(app.stateDir, { attachmentDir });
  const text = updateOf(app.host, start, plan.text);
  const troubles = failuresToReport(compiled);
  const record = text ? new SessionRecord(app, compiled, { via: 'hook', mode: 'interactive' }) : undefined;
  if (attachmentDir) {
    keepTextsForAWeek(app);
    const staging = unrecordedRunDir(app);
    writeRunFiles(staging, plan.files, attachmentDir);
    removeRunFolder(staging);
  }
  record?.close(() => ({ status: 'succeeded', sessionId, notices: troubles, heldText: hashOf(plan.text) }));
  return { text, troubles };
}
