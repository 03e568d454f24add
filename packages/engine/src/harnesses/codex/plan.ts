import { readText } from '../../files/text';
import { asList, asString, dig, hashOf, mergeTables, type Table } from '../../files/values';
import type { Harness, Payload, Run } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { replacementFor } from '../transcripts';
import { INSTRUCTIONS, readBareConfig, takeOverlappingArgs } from './arguments';
import { serverConfig, waitForServers } from './mcp';
import { withOff } from './off-switches';
import { continueSession, updateSession } from './resume';
import { switchServersOff } from './servers-off';
import { inlineToml } from './toml';

const SERVER_LOGS = ['codex_mcp_startup=warn', 'codex_mcp::rmcp_client=warn'];

/** The flag replaces the user's own value, so that has to be sent again. It starts bare, so it blocks no launch. */
function usersInstructions(run: Run): string | undefined {
  const { host, report } = run;
  const file = readBareConfig(run).layers.findLast(({ values }) => typeof values[INSTRUCTIONS] === 'string');
  const text = asString(file?.values[INSTRUCTIONS]);
  if (!file || !text) return undefined;
  const source = readText(host, file.path);
  const lines = typeof source === 'string' ? source.split('\n') : [];
  const keyLine = lines.findIndex((line) => line.includes(INSTRUCTIONS));
  const startsBelow = /("""|''')\s*$/.test(lines[keyLine] ?? '');
  return report.screen(text, { path: file.path, firstLine: keyLine + (startsBelow ? 2 : 1), onlyWarn: true });
}

function mcpServers(plan: PlanBuilder, payload: Payload): Record<string, Table> {
  const servers: Record<string, Table> = {};
  for (const server of plan.servers()) {
    servers[server.name] = serverConfig(plan, server);
    plan.deliver(server.key, '-c mcp_servers', server.name);
  }
  for (const { key, name, autoApprove, required } of [...payload.servers, ...payload.ownServers]) {
    if (required) servers[name] = { ...servers[name], required };
    if (!autoApprove) continue;
    servers[name] = { ...servers[name], default_tools_approval_mode: 'approve' };
    plan.grants.push({ item: key, access: 'call', subject: `mcp_servers.${name}` });
  }
  return servers;
}

export const buildPlan: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const text = plan.renderText(`-c ${INSTRUCTIONS}`, plan.skillPassages);
  const { [INSTRUCTIONS]: profilesInstructions, ...settings } = withOff(
    run.host,
    run.cwd,
    payload.settings,
    payload.off,
  );
  const extra = takeOverlappingArgs(run.extraArgs ?? []);
  const added = [asString(profilesInstructions), extra.instructions, text].filter(Boolean).join('\n\n');
  const servers = mcpServers(plan, payload);
  const set = plan.plainVariables;
  const own = {
    ...(added && { [INSTRUCTIONS]: [usersInstructions(run), added].filter(Boolean).join('\n\n') }),
    ...(Object.keys(servers).length > 0 && { mcp_servers: servers }),
    ...(payload.servers.length > 0 && waitForServers(payload.servers, readBareConfig(run).values, run.version)),
    // Keeps the project's variables in commands even when the user's policy inherits few.
    ...(Object.keys(set).length > 0 && { shell_environment_policy: { set } }),
  };
  const off = payload.switchedOff.length ? switchServersOff(run.host, readBareConfig(run), payload.switchedOff) : {};
  // The rules about skills add up, and the last that names one decides.
  const rules = [settings, extra.tables].flatMap((one) => asList(dig(one, 'skills', 'config')));
  const merged = [off, settings, extra.tables, rules.length ? { skills: { config: rules } } : {}].reduce<Table>(
    (all, one) => mergeTables(all, one, 'replace'),
    own,
  );
  const config = Object.entries(merged).flatMap(([name, value]) => ['-c', `${name}=${inlineToml(value)}`]);

  // Only Codex's log says that a local server did not start.
  if (payload.servers.length && run.mode !== 'interactive')
    plan.setVariable('RUST_LOG', [run.host.env.RUST_LOG || 'error', ...SERVER_LOGS].join(','));

  const { resume } = run;
  const options = [...config, ...modelFlag(payload.model, extra.args)];
  const session = resume ? [resume.sessionId] : [];
  // Left to itself, a resumed session works in the folder that it last had, even if that has moved.
  const folder = extra.args.some((arg) => /^(-C|--cd\b)/.test(arg)) ? [] : [`--cd=${run.cwd}`];
  if (run.mode !== 'interactive')
    plan.args.push(
      'exec',
      ...(resume ? [...folder, 'resume'] : []),
      '--json',
      '--skip-git-repo-check',
      ...options,
      ...extra.args,
      '--',
      ...session,
      '-',
    );
  // Without any -c, Codex would share a daemon, whose commands keep the first launch's environment.
  else
    plan.args.push(
      ...(resume ? ['resume', ...folder] : []),
      ...(config.length || extra.args.includes('--no-daemon') ? [] : ['--no-daemon']),
      ...options,
      ...session,
      ...extra.args,
    );
  if (resume && resume.heldText !== hashOf(added))
    plan.preflights.push(updateSession(resume.sessionId, replacementFor(added), config));
  const notices = continueSession(plan, run, text, config);
  const projection = plan.build('codex');
  return { ...projection, notices, plan: { ...projection.plan, text: added } };
};
