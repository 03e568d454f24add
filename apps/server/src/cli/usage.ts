import { describeProgress } from '@bindery/schema';
import type { App } from '../core/app';
import {
  stdoutPaint,
  placeRequestFromOptions,
  type ProjectOption,
  printProgressToStderr,
  printResult,
} from '../core/commands/output';
import { isTerminal } from '../core/commands/stdout';
import { formatSessionList, formatTrimResult, formatUsageReport } from '../core/text/usage-text';
import { readTranscripts } from '../core/usage/reading/read';
import { transcriptReadNotices, type TranscriptReadStatus } from '../core/usage/reading/state';
import { reportUsage } from '../core/usage/report';
import { listSessions, type SessionFilter } from '../core/usage/sessions';
import { adviceIfPlainSessionsMissTrim, trimProfile } from '../core/usage/trim';

const PROGRESS_MS = { terminal: 250, log: 2000 };
const CLEAR_LINE = '\r\x1b[K';

/** A reading that takes a while shows its progress on stderr. */
async function readWithProgress(app: Pick<App, 'db' | 'host'>): Promise<TranscriptReadStatus> {
  const inTerminal = isTerminal('stderr');
  const start = performance.now();
  let last = start;
  const outcome = await readTranscripts(app, {
    onProgress(progress) {
      if (performance.now() - last < PROGRESS_MS[inTerminal || last === start ? 'terminal' : 'log']) return;
      last = performance.now();
      if (inTerminal) process.stderr.write(`${CLEAR_LINE}${describeProgress(progress)}`);
      else printProgressToStderr(describeProgress(progress));
    },
  });
  if (inTerminal && last !== start) process.stderr.write(CLEAR_LINE);
  return { reading: null, notices: transcriptReadNotices(app, outcome) };
}

export async function sessionListCommand(app: App, options: SessionFilter & { limit: number; json?: boolean }) {
  const state = await readWithProgress(app);
  printResult(options, { ...listSessions(app, options), ...state }, (list) =>
    formatSessionList(list, { home: app.machine.home, paint: stdoutPaint, inTerminal: isTerminal('stdout') }),
  );
}

export async function reportUsageCommand(
  app: App,
  options: SessionFilter & { days: number; all?: boolean; json?: boolean },
) {
  const state = await readWithProgress(app);
  printResult(options, { ...reportUsage(app, options), ...state }, (report) =>
    formatUsageReport(report, options.all ?? false, stdoutPaint),
  );
}

export async function trimProfileCommand(app: App, profile: string, options: ProjectOption & { yes?: boolean }) {
  const state = await readWithProgress(app);
  const place = placeRequestFromOptions(app, options);
  const trim = trimProfile(app, { profile, ...place, dryRun: !options.yes });
  printResult(options, { ...trim, ...state }, (result) => formatTrimResult(result, stdoutPaint));
  const advice = trim.items.length ? adviceIfPlainSessionsMissTrim(app, place, trim) : undefined;
  if (advice) printProgressToStderr(`${advice.message} ${advice.fix}`);
}
