import { asString } from '../../files/values';
import type { Harness } from '../harness';
import { addContextFiles } from './context-files';
import { activeExtensions, listExtensions } from './extensions';
import { readSetup } from './home';
import { addHooks } from './hooks';
import { servers } from './servers';
import { findSkills } from './skills';
import { findSubagents } from './subagents';
import { addSystemPrompt } from './system-prompt';

export const native: Harness['native'] = ({ host, cwd, settings }, findings) => {
  const own = readSetup(host, cwd);
  const setup = { ...own, model: asString(settings.model) ?? own.model };
  const extensions = activeExtensions(setup);
  listExtensions(findings, setup);
  addSystemPrompt(findings, setup, {
    SubAgents: findSubagents(findings, setup, extensions),
    AgentSkills: findSkills(findings, setup, extensions),
  });
  addContextFiles(findings, setup, extensions);
  addHooks(findings, setup, extensions);
  findings.servers(servers(host, cwd));
  findings.configs(setup.files);
};
