import { withTilde } from '@bindery/engine';
import { type FreshnessRow, shellWord } from '@bindery/schema';
import type { App } from '../../core';
import { UserError } from '../../system/user-error';
import { SYNC_HOSTS } from './hosts';
import { planSyncForHost } from './plan';
import { wouldChangeFile } from './plan-file';
import { SYNC_HOST_IDS } from './schema';
import { readSyncState } from './state';

/** Whether each host that was synced here still has today's View. */
export function checkSyncedFilesAreCurrent(
  app: App,
  { id: project, root }: { id: string; root: string },
): FreshnessRow[] {
  const state = readSyncState(app, root);
  const rows = SYNC_HOST_IDS.flatMap((id) => (state[id] ? { id, ...state[id] } : [])).map(
    ({ id, profile, personal }): FreshnessRow => {
      const row = { item: `project:${project}`, check: 'sync' as const, subject: id, projects: [project] };
      const fix = `Run: bindery sync ${id} --project ${shellWord(project)} --yes`;
      try {
        const drifted = planSyncForHost(app, { id: project, root }, id, { profile, personal }, state[id]).files.find(
          (file) => file.refusal ?? wouldChangeFile(file),
        );
        if (!drifted) return { ...row, state: 'fresh', evidence: `${SYNC_HOSTS[id].name} has the current View.` };
        return {
          ...row,
          state: 'stale',
          fix,
          evidence: `${withTilde(drifted.named, app.host.home)} differs from the current View.`,
        };
      } catch (error) {
        if (error instanceof UserError)
          return { ...row, state: 'check-failed', fix: error.fix, evidence: error.message };
        throw error;
      }
    },
  );
  return rows;
}
