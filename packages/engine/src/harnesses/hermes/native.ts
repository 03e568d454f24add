import { join } from 'node:path';
import type { Harness } from '../harness';
import { ContextFiles } from './context-files';
import { hermesHome, inProfile, readHermesConfig } from './home';
import { servers } from './servers';
import { findProjectFiles } from './instructions';
import { findSkills } from './skills';

export const native: Harness['native'] = ({ cwd, settings }, findings) => {
  const host = inProfile(findings.host, settings.profile);
  const home = hermesHome(host);
  const config = readHermesConfig(host, home);
  const files = new ContextFiles(findings, cwd, config.values.context_file_max_chars);
  for (const name of ['SOUL.md', 'memories/MEMORY.md', 'memories/USER.md']) files.loadPersonal(join(home, name));
  findProjectFiles(findings, files, cwd);
  findings.servers(servers(host, cwd));
  findSkills(findings, home, config.values);
  findings.configs([config]);
};
