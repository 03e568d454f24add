import { asString } from '../../files/values';
import type { Harness } from '../harness';
import { addCommands } from './commands';
import { addContextFiles } from './context-files';
import { activeExtensions, listExtensions } from './extensions';
import { readSetup } from './home';
import { addHooks } from './hooks';
import { servers } from './servers';
import { findSkills } from './skills';
import { findSubagents } from './subagents';
import { addSystemPrompt } from './system-prompt';

export const native: Harness['native'] = ({ host, cwd, settings, model }, findings) => {
  const own = readSetup(host, cwd);
  const setup = { ...own, model: asString(settings.model) ?? model ?? own.model };
  const extensions = activeExtensions(setup);
  listExtensions(findings, setup);
  addSystemPrompt(findings, setup, {
    SubAgents: findSubagents(findings, setup, extensions),
    AgentSkills: findSkills(findings, setup, extensions),
  });
  addContextFiles(findings, setup, extensions);
  addHooks(findings, setup, extensions);
  const configured = servers(host, cwd);
  findings.servers(configured);
  addCommands(findings, setup, configured);
  findings.configs(setup.files);
};
