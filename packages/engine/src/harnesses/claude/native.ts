import { asString } from '../../files/values';
import { reason } from '../../native/found';
import type { Harness } from '../harness';
import { readSettings } from './home';
import { findInstructions } from './instructions';
import { findAutoMemory } from './memory';
import { servers } from './servers';
import { findSkills } from './skills';

export const native: Harness['native'] = (context, findings) => {
  const { host, cwd } = context;
  const { files, managedFiles, values, managed, instructionFiles } = readSettings(host, cwd, context.settings);
  findInstructions(context, values, instructionFiles, findings);
  const setter = managedFiles.findLast((file) => asString(file.values.claudeMd)?.trim());
  // It follows the administrator's own CLAUDE.md.
  if (setter)
    findings.files.splice(findings.files.findLastIndex((file) => file.reason.code === 'managed') + 1, 0, {
      path: setter.path,
      kind: 'config',
      name: 'claudeMd',
      status: 'loaded',
      reason: reason('managed', 'its claudeMd is sent'),
      sent: asString(setter.values.claudeMd)?.trim(),
    });
  if (instructionFiles !== 'managed-only') findAutoMemory(context, values, findings);
  findings.servers(servers(host, cwd));
  findSkills(context, values, managed, findings);
  findings.configs(files);
};
