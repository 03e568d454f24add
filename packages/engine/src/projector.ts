import { type OwnedWaiver, Report } from './checks/report';
import { hookPlanFor } from './compile/via';
import type { Harness, Payload, Projection, Run } from './harnesses/harness';
import type { Host } from './host';
import { withProjectVariables } from './resolve/variables';

/** All that a Plan is built from, as plain data, so that a launch can start from a kept View. */
export interface PlanInputs {
  readonly payload: Payload;
  readonly run: Pick<Run, 'cwd' | 'dialogue' | 'mode' | 'version'>;
  readonly projectVariables: readonly (readonly [name: string, template: string])[];
  readonly waivers: readonly OwnedWaiver[];
  /** Set if the hook carries the View: how many items are too long for it. */
  readonly leftOutOfHook?: number;
}

export type Projector = (
  runDir: string,
  how?: Pick<Run, 'attachmentDir' | 'dialogue' | 'resume' | 'extraArgs' | 'invocation' | 'newSessionId' | 'prompt'>,
) => Projection;

export const planBuilderFor = (harness: Harness, { leftOutOfHook }: PlanInputs): Harness['project'] =>
  leftOutOfHook === undefined ? harness.project.bind(harness) : hookPlanFor(harness, leftOutOfHook);

/** What building finds wrong is in the View already, so its report goes nowhere. */
export function runFor(machine: Host, { run, projectVariables, waivers }: PlanInputs, runDir: string): Run {
  const host = withProjectVariables(machine, projectVariables);
  return { ...run, host, report: new Report(host, waivers), runDir };
}

export const projectorFor =
  (host: Host, harness: Harness, inputs: PlanInputs): Projector =>
  (runDir, how) =>
    planBuilderFor(harness, inputs)(inputs.payload, { ...runFor(host, inputs, runDir), ...how });
