import { runDoctor } from '../core/checks/doctor';
import { verifyResource } from '../core/checks/freshness';
import { paint, report, withApp } from '../core/commands/output';
import { doctorText } from '../core/text/doctor-text';
import { stripControlChars } from '../core/text/terminal';

export const doctor = (options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const examined = await runDoctor(app);
    report(options, examined, () => doctorText(examined, paint));
    if (!examined.healthy) process.exitCode = 1;
  });

export const verify = (id: string, options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const resource = await verifyResource(app, id.replace(/^resource:/, ''), { cwd: app.machine.cwd });
    report(options, resource, () =>
      stripControlChars(`${resource.id} is marked as verified on ${resource.lastVerified}.`),
    );
  });
