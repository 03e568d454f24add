import { mapValues, type Table } from '../../files/values';
import { inMilliseconds } from '../../mcp/configured';
import type { NamedServer } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import { asFlags } from '../flags';
import type { Harness } from '../harness';
import { modelFlag, wordsOf } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { planAcp } from './acp';
import { readCopilotArguments } from './command-line';
import { listedIn } from './home';

/** Copilot refuses each of these beside a --session-id of Bindery's. */
const WITHOUT_SESSION_ID = wordsOf(
  '-r --resume --continue --session-id --connect --cloud --trust-folder -w --worktree',
);

// Copilot expands a bare $NAME too, which here is meant as text.
const hasBareDollar = (value: string) => /\$(?!\{)/.test(value);

function serverConfig(plan: PlanBuilder, { name, definition }: NamedServer): Table {
  const common = { tools: definition.includeTools ?? ['*'], timeout: inMilliseconds(definition.toolTimeoutSeconds) };
  if (definition.transport !== 'stdio') {
    const headers = mapValues(definition.headers, (value) =>
      hasBareDollar(value) ? `\${${plan.hide(value)}}` : value,
    );
    return { type: definition.transport, url: definition.url, headers, ...common };
  }
  const { command, args, env, cwd } = definition;
  if (!definition.home?.inherited && !args.some((arg) => arg.includes('$')) && !Object.values(env).some(hasBareDollar))
    return { command, args, env, cwd, ...common };
  const starter = throughStarter(plan, name, definition);
  return { command: starter.command, args: starter.args, ...common };
}

export const buildPlan: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const addTo = (variable: string, folder: string) =>
    plan.setVariable(variable, [...listedIn(run.host, variable), plan.pathOf(folder)].join(','));
  const text = plan.renderText('COPILOT_CUSTOM_INSTRUCTIONS_DIRS', plan.skillPointers);
  if (text) {
    plan.file('context/bindery.instructions.md', text);
    addTo('COPILOT_CUSTOM_INSTRUCTIONS_DIRS', 'context');
  }
  for (const { key, name, path, folder } of plan.loadedSkills) {
    plan.link(`skills/${folder}`, path);
    plan.deliver(key, 'COPILOT_SKILLS_DIRS', name);
  }
  if (plan.loadedSkills.length) addTo('COPILOT_SKILLS_DIRS', 'skills');
  plan.args.push(...plan.grantFolders('--add-dir').map((folder) => `--add-dir=${folder}`));

  const servers = plan.servers();
  for (const { key, name } of servers) plan.deliver(key, '--additional-mcp-config', name);
  const mcpServers = Object.fromEntries(servers.map((server) => [server.name, serverConfig(plan, server)]));
  if (servers.length) plan.args.push(`--additional-mcp-config=@${plan.json('mcp.json', { mcpServers })}`);
  for (const { key, name } of [...servers, ...payload.ownServers].filter(({ autoApprove }) => autoApprove)) {
    plan.args.push(`--allow-tool=${name}`);
    plan.grants.push({ item: key, access: 'call', subject: name });
  }
  for (const { name, definition } of servers)
    plan.args.push(...(definition.excludeTools ?? []).map((tool) => `--excluded-tools=${name}-${tool}`));
  plan.args.push(...payload.switchedOff.map((name) => `--disable-mcp-server=${name}`));

  const ownArgs = [...asFlags(payload.settings, run.extraArgs), ...(run.extraArgs ?? [])];
  if (run.mode !== 'interactive' && run.dialogue === 'ask') {
    plan.args.push('--acp', ...modelFlag(payload.model, run.extraArgs), ...ownArgs);
    return { ...plan.build('copilot'), dialogue: planAcp(plan.args, run) };
  }
  const sessionId =
    run.resume || readCopilotArguments(ownArgs).has(...WITHOUT_SESSION_ID) ? undefined : run.newSessionId;
  if (run.mode !== 'interactive') plan.args.push('--output-format=json');
  if (run.resume) plan.args.push(`--resume=${run.resume.sessionId}`);
  if (sessionId) plan.args.push(`--session-id=${sessionId}`);
  plan.args.push(...modelFlag(payload.model, run.extraArgs), ...ownArgs);
  return { ...plan.build('copilot'), sessionId };
};
