import type { App, AppWithCatalog } from '../core/app';
import { runDoctor } from '../core/checks/doctor';
import { markResourceVerified } from '../core/checks/freshness';
import { stdoutPaint, printResult } from '../core/commands/output';
import { formatDoctorReport } from '../core/text/doctor-text';
import { stripControlChars } from '../core/text/terminal';

export async function doctorCommand(app: App, options: { json?: boolean }): Promise<void> {
  const examined = await runDoctor(app);
  printResult(options, examined, () => formatDoctorReport(examined, stdoutPaint));
  if (!examined.healthy) process.exitCode = 1;
}

export function markResourceVerifiedCommand(app: AppWithCatalog, id: string, options: { json?: boolean }): void {
  const resource = markResourceVerified(app, id.replace(/^resource:/, ''), { cwd: app.machine.cwd });
  printResult(options, resource, () =>
    stripControlChars(`${resource.id} is marked as verified on ${resource.lastVerified}.`),
  );
}
