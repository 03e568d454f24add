import { asString, asTable } from '../../files/values';
import { isOn } from '../../files/variables';
import { type RawNativeFile, reason } from '../../native/collector';
import type { Harness } from '../harness';
import { listAgents, readAgents, whyNotStarted } from './agents';
import { findHooks } from './hooks';
import { findInstructions } from './instructions';
import { findAutoMemory } from './memory';
import { withOff } from './off-switches';
import { findPlugins } from './plugins';
import { sessionServers } from './session-servers';
import { disabled, readSetup, type Setup } from './setup';
import { findSkills } from './skills';
import { addAgentText, findAttribution, findLanguage, findOutputStyle, mainAgentOf } from './styles';

const isInstruction = ({ kind, name }: RawNativeFile) => kind === 'instructions' || name === 'claudeMd';
const isPlainSetting = (file: RawNativeFile) => ['language', 'attribution'].includes(file.reason.code);

/** What each variable keeps out of the request. */
const VARIABLES: Record<string, (file: RawNativeFile) => boolean> = {
  CLAUDE_CODE_SIMPLE: () => true,
  CLAUDE_CODE_SAFE_MODE: (file) => !isPlainSetting(file),
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: isInstruction,
  CLAUDE_CODE_DISABLE_ATTACHMENTS: ({ kind, sent }) => kind === 'skill' && sent !== undefined,
};

function applyVariables({ host, findings: { files } }: Setup): void {
  for (const [variable, covers] of Object.entries(VARIABLES).filter(([name]) => isOn(host, name)))
    for (const [index, file] of files.entries()) {
      const { path, kind, name, plugin, importedBy, summary, item, status } = file;
      if (status !== 'ignored' && covers(file))
        files[index] = { path, kind, name, plugin, importedBy, summary, item, ...disabled(`${variable} is set`) };
    }
}

/** It follows the administrator's own CLAUDE.md. */
function addManagedText({ settings, findings: { files } }: Setup): void {
  const setter = settings.managedFiles.findLast((file) => asString(file.values.claudeMd)?.trim());
  if (setter)
    files.splice(files.findLastIndex((file) => file.reason.code === 'managed') + 1, 0, {
      path: setter.path,
      kind: 'config',
      name: 'claudeMd',
      status: 'loaded',
      reason: reason('managed', 'its claudeMd is sent'),
      sent: asString(setter.values.claudeMd)?.trim(),
    });
}

export const native: Harness['native'] = (context, findings) => {
  const setup = readSetup({ ...context, settings: withOff(context.settings, context.off) }, findings);
  const { files, values, instructionFiles } = setup.settings;
  findInstructions(context, values, instructionFiles, findings);
  addManagedText(setup);
  findAutoMemory(setup);
  const plugins = findPlugins(setup);
  const agents = readAgents(setup, plugins);
  const main = mainAgentOf(setup, plugins, agents);
  findAttribution(setup, main);
  addAgentText(setup, main, 'initialPrompt');
  const ofAgent = main && { path: main.path, values: asTable(main.fields.hooks), refusal: whyNotStarted(setup, main) };
  findHooks(setup, plugins, ofAgent ? [{ ...ofAgent, plugin: main.plugin }] : []);
  const findStyles = () => {
    findOutputStyle(setup, plugins);
    findLanguage(setup);
  };
  // Without attachments, the style and language move from the messages to the system prompt.
  const hasAttachments = !isOn(setup.host, 'CLAUDE_CODE_DISABLE_ATTACHMENTS');
  if (hasAttachments) findStyles();
  findings.servers(sessionServers(setup, plugins, agents, main));
  listAgents(setup, agents, main);
  findSkills(setup, plugins, main);
  if (!hasAttachments) findStyles();
  addAgentText(setup, main, 'prompt');
  applyVariables(setup);
  findings.configs(files);
};
