// What Bindery's SessionStart hook tells a session.
import { type Harness, hashOf, type Host, readText, TEXT_FOR_HOOK, updateFor } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentLaunchFromEnv } from '../../system/launch-marks';
import { removeRunFolder } from '../../system/run-folder';
import { newScratchFolderPath } from '../../system/scratch-folders';
import type { App } from '../app';
import { onDemandTextDirOf, keepOnDemandTextsForAWeek, writeRunFiles } from '../launch/run-files';
import { compileViewForLaunch } from '../view/for-launch';
import { NEVER_GUESS_PROJECT } from '../view/place';
import { ShimOrHookLaunchRecord, sessionStartWarnings } from './record';

export interface SessionStartHookInput {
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

function updateOf(host: Host, { harness, transcript, isBlank }: SessionStartHookInput, text: string): string {
  return updateFor(transcript && !isBlank ? harness.sessionHook?.textHeldIn(host, transcript) : undefined, text);
}

/**
 * The answer in a harness that Bindery started, which has its View already. Undefined in any other, such as one that the
 * agent started. Both inherit the launch's variables, but the launch's own is the first to call, and leaves its pid.
 */
export function answerHookWithinLaunch(
  host: Host,
  start: SessionStartHookInput,
  callerPid: number,
): HookAnswer | undefined {
  const launch = parentLaunchFromEnv(host.env);
  if (launch?.harness !== start.harness.id || !host.stat(launch.runDir)) return undefined;
  const firstCaller = join(launch.runDir, 'hook-caller');
  if (!host.stat(firstCaller)) writeFileSync(firstCaller, String(callerPid));
  if (readText(host, firstCaller) !== String(callerPid)) return undefined;
  const text = readText(host, join(launch.runDir, TEXT_FOR_HOOK));
  return { text: typeof text === 'string' ? updateOf(host, start, text) : '', troubles: [] };
}

/** Leaves a record whenever it gives text. A hook does not see its session end, so the record closes at once. */
export function answerHookWithView(app: App, start: SessionStartHookInput): HookAnswer {
  const { harness, cwd, sessionId } = start;
  const compiled = compileViewForLaunch(app, { harness: harness.id, cwd, via: 'hook' }, NEVER_GUESS_PROJECT);
  const attachmentDir = onDemandTextDirOf(app, compiled);
  const { plan } = compiled.projectInto(app.stateDir, { attachmentDir });
  const text = updateOf(app.host, start, plan.text);
  const troubles = sessionStartWarnings(compiled);
  const record = text ? new ShimOrHookLaunchRecord(app, compiled, { via: 'hook', mode: 'interactive' }) : undefined;
  if (attachmentDir) {
    keepOnDemandTextsForAWeek(app);
    const staging = newScratchFolderPath(app.stateDir);
    writeRunFiles(staging, plan.files, attachmentDir);
    removeRunFolder(staging);
  }
  record?.close(() => ({ status: 'succeeded', sessionId, notices: troubles, heldText: hashOf(plan.text) }));
  return { text, troubles };
}
