import { followLinks, isInside } from '../../files/paths';
import { mergeTables, unique } from '../../files/values';
import type { Harness, Payload } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { TEXT_FOR_HOOK } from '../session-hook';
import { takeOverlappingArgs } from './arguments';
import { startDialogue } from './dialogue';
import { managed } from './managed';
import { deniedTools, raiseStartupTimeout, serverConfig } from './mcp';
import { withOff } from './off-switches';
import { toolPrefix } from './restrict';
import { amendInitialize, takesSettingsOnInput } from './sdk';
import { leavesTextToHook } from './session-hook';
import { validateSettings } from './settings';
import { hookSubagents } from './subagents';

const PLUGIN = 'bindery';

const CHOOSES_SESSION = /^(-p?[cr].*|--(continue|resume|session-id|from-pr|teleport)(=.*)?)$/;

/** Rules are gitignore patterns in parentheses. Two slashes make one absolute. */
const readRule = (path: string, isFolder: boolean) =>
  `Read(/${path.replace(/[\\[\]*?()]/g, '\\$&')}${isFolder ? '/**' : ''})`;

/** Claude Code checks a link and its target separately, and already reads everything under its own folder. */
function allowReading(plan: PlanBuilder, cwd: string, key: string, path: string, source = path): void {
  const isFolder = plan.host.stat(source)?.kind === 'directory';
  const outside = unique([path, source, followLinks(plan.host, source)]).filter((one) => !isInside(one, cwd));
  plan.grants.push(...outside.map((one) => ({ item: key, access: 'read' as const, subject: readRule(one, isFolder) })));
}

function addSkills(plan: PlanBuilder, cwd: string, skills: Payload['skills']): void {
  for (const { key, path, folder: name, pointerOnly } of skills) {
    allowReading(plan, cwd, key, pointerOnly ? path : plan.link(`plugin/skills/${name}`, path), path);
    if (!pointerOnly) plan.deliver(key, '--plugin-dir', `${PLUGIN}:${name}`);
  }
}

export const buildPlan: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const interactive = run.mode === 'interactive';
  const extra = takeOverlappingArgs(run);
  const choosesSession = extra.args.some((arg) => CHOOSES_SESSION.test(arg));
  const beginsSession = !run.resume || run.resume.fork;
  const sessionId = interactive && beginsSession && !choosesSession ? run.newSessionId : undefined;
  if (!interactive) plan.args.push('--print', '--output-format', 'stream-json', '--verbose');
  const asks = !interactive && run.dialogue === 'ask';
  if (asks) plan.args.push('--input-format', 'stream-json', '--permission-prompt-tool', 'stdio');
  if (run.resume) plan.args.push(`--resume=${run.resume.sessionId}`);
  if (run.resume?.fork) plan.args.push('--fork-session');
  if (sessionId) plan.args.push(`--session-id=${sessionId}`);
  plan.args.push(...modelFlag(payload.model, extra.args));

  const text = plan.renderText('--append-system-prompt-file', plan.skillPointers);
  const asked = mergeTables(payload.settings, extra.settings, 'join');
  const inPrompt = leavesTextToHook(run, text, asked) ? '' : text;
  if (inPrompt !== text) plan.file(TEXT_FOR_HOOK, text);
  const appended = [inPrompt, ...extra.prompts].filter(Boolean).join('\n');
  if (appended) plan.args.push('--append-system-prompt-file', plan.file('context.md', appended));
  const limits = managed(run.host);
  const hooksSubagents = text && interactive && limits?.values.disableSideloadFlags !== true;
  if (hooksSubagents) hookSubagents(plan, text);
  else if (text && !interactive)
    plan.args.push('--append-subagent-system-prompt-file', plan.pathOf(inPrompt ? 'context.md' : TEXT_FOR_HOOK));
  if (plan.loadedSkills.length || hooksSubagents) {
    plan.json('plugin/.claude-plugin/plugin.json', { name: PLUGIN });
    plan.args.push('--plugin-dir', plan.pathOf('plugin'));
  }
  for (const { key, path } of plan.readable) allowReading(plan, run.cwd, key, path);
  addSkills(plan, run.cwd, payload.skills);

  const servers = plan.servers();
  for (const { key, name } of servers) plan.deliver(key, '--mcp-config', name);
  const mcpServers = Object.fromEntries(servers.map((server) => [server.name, serverConfig(plan, server)]));
  if (servers.length) plan.args.push('--mcp-config', plan.json('mcp.json', { mcpServers }));
  for (const { key, name, autoApprove } of [...servers, ...payload.ownServers])
    if (autoApprove) plan.grants.push({ item: key, access: 'call', subject: toolPrefix(name) });

  raiseStartupTimeout(plan, servers);

  if (limits?.permissions) plan.grants.length = 0;
  const allow = unique(plan.grants.map(({ subject }) => subject));
  const deny = [...payload.switchedOff.map(toolPrefix), ...servers.flatMap(deniedTools)];
  // Claude Code offers this tool once it can ask, but a decision carries no answers.
  if (asks) deny.push('AskUserQuestion');
  const stopped = payload.switchedOff.filter((name) => name && name === name.trim());
  // The user's own `env` setting outranks the process environment, and only this file outranks that.
  const env = plan.plainVariables;
  const own = {
    ...(allow.length + deny.length > 0 && { permissions: { allow, deny } }),
    // After a deny rule alone, a server still starts and its instructions are sent.
    ...(stopped.length > 0 && { deniedMcpServers: stopped.map((serverName) => ({ serverName })) }),
    ...(Object.keys(env).length > 0 && { env }),
  };
  const settings = mergeTables(
    own,
    mergeTables(withOff(payload.settings, payload.off), extra.settings, 'join'),
    'join',
  );
  const settingsFile = Object.keys(settings).length ? plan.json('settings.json', settings) : undefined;
  if (settingsFile && !takesSettingsOnInput(extra.args)) plan.args.push('--settings', settingsFile);
  // Through a shim, the user's own settings fare as they would without Bindery, and checking them would slow each start.
  if (settingsFile && Object.keys(run.invocation ? payload.settings : asked).length)
    plan.preflights.push(validateSettings(settingsFile));
  // Without this, a resumed session keeps its first text. It comes last, since --mcp-config would swallow a prompt.
  plan.args.push('--system-prompt-snapshot', 'off', ...extra.args);
  return {
    ...plan.build('claude'),
    sessionId,
    dialogue: asks ? startDialogue(run) : undefined,
    amendFirstLine: amendInitialize(extra.args, inPrompt, settings),
  };
};
