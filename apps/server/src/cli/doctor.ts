import type { App, CatalogContext } from '../core/app';
import { runDoctor } from '../core/checks/doctor';
import { verifyResource } from '../core/checks/freshness';
import { paint, printResult } from '../core/commands/output';
import { doctorText } from '../core/text/doctor-text';
import { stripControlChars } from '../core/text/terminal';

export async function doctor(app: App, options: { json?: boolean }): Promise<void> {
  const examined = await runDoctor(app);
  printResult(options, examined, () => doctorText(examined, paint));
  if (!examined.healthy) process.exitCode = 1;
}

export function verify(app: CatalogContext, id: string, options: { json?: boolean }): void {
  const resource = verifyResource(app, id.replace(/^resource:/, ''), { cwd: app.machine.cwd });
  printResult(options, resource, () =>
    stripControlChars(`${resource.id} is marked as verified on ${resource.lastVerified}.`),
  );
}
