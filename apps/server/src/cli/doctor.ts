import { examine } from '../core/checks/doctor';
import { verifyResource } from '../core/checks/freshness';
import { doctorText } from '../core/text/doctor-text';
import { inert } from '../core/text/terminal';
import { paint, report, withApp } from '../core/commands/output';

export const doctor = (options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const examined = await examine(app);
    report(options, examined, () => doctorText(examined, paint));
    if (!examined.healthy) process.exitCode = 1;
  });

export const verify = (id: string, options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const resource = await verifyResource(app, id.replace(/^resource:/, ''), { cwd: app.machine.cwd });
    report(options, resource, () => inert(`${resource.id} is marked as verified on ${resource.lastVerified}.`));
  });
