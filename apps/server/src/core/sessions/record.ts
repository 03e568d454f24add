// The record of a session that Bindery does not start itself. Failing to keep it never stops the session.
import type { Failure, Launch } from '@bindery/schema';
import { type LaunchRow, updateLaunch } from '../../db/launches';
import { removeRunFolder } from '../../system/run-folder';
import { newScratchFolderPath } from '../../system/scratch-folders';
import type { App } from '../app';
import { closeLaunchRecord, openLaunchRecord } from '../launch/lifecycle';
import { removeUnusedOnDemandTexts, runDirOf } from '../launch/run-files';
import { keepUnsavedOutcome, type LaunchOutcome } from '../launch/unsaved-outcome';
import type { ViewForLaunch } from '../view/request';

export class ShimOrHookLaunchRecord {
  /** Undefined if the store took no record. */
  readonly id: string | undefined;
  readonly runDir: string;
  /** The first thing that the store refused. */
  error: unknown;
  private changes: Partial<LaunchRow> = {};

  constructor(
    private readonly app: App,
    compiled: ViewForLaunch,
    { via, mode }: Pick<Launch, 'mode' | 'via'>,
  ) {
    const prepared = { ...compiled, resumed: undefined, resume: undefined, details: { via }, notices: [] };
    this.id = this.attempt(() => openLaunchRecord(app, prepared, { mode }).id);
    this.runDir = this.id ? runDirOf(app, this.id) : newScratchFolderPath(app.stateDir);
  }

  update(changes: Partial<LaunchRow>): void {
    const { id } = this;
    this.changes = { ...this.changes, ...changes };
    if (id) this.attempt(() => updateLaunch(this.app.db, id, changes));
  }

  close(findOutcome: () => LaunchOutcome): void {
    const { app, id } = this;
    this.attempt(() => removeRunFolder(this.runDir));
    const outcome =
      id && this.attempt(() => ({ ...this.changes, ...findOutcome(), endedAt: app.machine.now().toISOString() }));
    if (!outcome) return;
    if (this.attempt(() => closeLaunchRecord(app, id, outcome))) this.attempt(() => removeUnusedOnDemandTexts(app));
    else keepUnsavedOutcome(app, id, outcome);
  }

  private attempt<Result>(write: () => Result): Result | undefined {
    try {
      return write();
    } catch (error) {
      this.error ??= error;
      return undefined;
    }
  }
}

/** What the user should hear of, though the session starts all the same. */
export const sessionStartWarnings = ({ view }: Pick<ViewForLaunch, 'view'>): Failure[] =>
  view.diagnostics
    .filter(({ severity, code }) => (severity === 'error' && code !== 'harness-missing') || code === 'needs-run')
    .map(({ code, message, fix }) => ({ code, message, fix }));
