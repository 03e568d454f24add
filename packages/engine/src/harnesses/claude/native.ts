import { dig, mergeTables, type Table } from '../../files/values';
import type { Harness } from '../harness';
import { readSettingsFiles } from './home';
import { findInstructions } from './instructions';
import { findAutoMemory } from './memory';
import { servers } from './servers';
import { findSkills } from './skills';

export const native: Harness['native'] = (context, findings) => {
  const { host, cwd } = context;
  const { user, project, local, rootLocal, managed } = readSettingsFiles(host, cwd);
  const merge = (...layers: Table[]) => layers.reduce((all, layer) => mergeTables(all, layer, 'join'), {});
  const settings = merge(user.values, project.values, local.values, rootLocal.values, context.settings, managed.values);
  // A project's settings cannot choose this.
  const mode = dig(
    merge(user.values, context.settings, managed.values),
    'pluginConfigs',
    'cc-plugin-agents-md@builtin',
    'options',
    'instructionFiles',
  );

  findInstructions(context, settings, mode, findings);
  if (mode !== 'managed-only') findAutoMemory(context, settings, findings);
  findings.servers(servers(host, cwd));
  findSkills(context, settings, findings);
  findings.configs([user, project, local, rootLocal, managed]);
};
