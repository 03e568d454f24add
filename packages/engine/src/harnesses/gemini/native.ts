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

export const native: Harness['native'] = ({ host, cwd, settings, model, off }, findings) => {
  const own = readSetup(host, cwd);
  const setup = { ...own, model: asString(settings.model) ?? model ?? own.model };
  const extensions = activeExtensions(setup).filter(({ name }) => !off?.plugins.includes(name));
  listExtensions(findings, setup, off?.plugins);
  addSystemPrompt(findings, setup, {
    SubAgents: findSubagents(findings, setup, extensions),
    AgentSkills: findSkills(findings, setup, extensions),
  });
  addContextFiles(findings, setup, extensions);
  addHooks(findings, setup, extensions);
  const configured = servers(host, cwd);
  const kept = {
    ...configured,
    servers: configured.servers.filter(({ plugin = '' }) => !off?.plugins.includes(plugin)),
  };
  findings.servers(kept);
  addCommands(findings, setup, kept);
  findings.configs(setup.files);
};
