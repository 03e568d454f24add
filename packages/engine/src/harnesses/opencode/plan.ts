import { relative } from 'node:path';
import { findCheckout } from '../../files/git';
import { isInside } from '../../files/paths';
import { asStrings, dig, type Table } from '../../files/values';
import type { Harness, Run } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { configForAcp, planAcp } from './acp';
import { mergeConfig, readOpenCodeConfig } from './config';
import { filterRules, serverConfig } from './mcp';
import { withOff } from './off-switches';
import { toolRules, withRules } from './permissions';

const VARIABLE = 'OPENCODE_CONFIG_CONTENT';

/** OpenCode expands {env:…} and {file:…} in the raw text, unless the brace is written as an escape. */
const configText = (config: Table) =>
  JSON.stringify(config)
    .replace(/\{(?=(env|file):)/g, '\\u007b')
    .replaceAll('\\u0000env:', '{env:');

/** OpenCode has one permission for using an outside folder, so editing there is taken back. */
function readingRules(plan: PlanBuilder, { host, cwd }: Run, values: Table): Table {
  const root = findCheckout(host, cwd)?.root;
  const folders = plan.grantFolders('external_directory').filter((folder) => !isInside(folder, root ?? cwd));
  if (!folders.length) return {};
  const [external, edit] = ['external_directory', 'edit'].map((name) => dig(values, 'permission', name));
  const mayEdit = external !== 'allow' && edit !== 'deny' && dig(edit, '*') !== 'deny';
  return {
    external_directory: withRules(external, Object.fromEntries(folders.map((folder) => [`${folder}/*`, 'allow']))),
    ...(mayEdit && {
      edit: withRules(edit, Object.fromEntries(folders.map((folder) => [`${relative(root ?? '/', folder)}/*`, 'ask']))),
    }),
  };
}

export const buildPlan: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const { values, inline } = readOpenCodeConfig(run.host, run.cwd);
  const text = plan.renderText(`${VARIABLE} instructions`);
  const mcp: Table = Object.fromEntries(payload.switchedOff.map((name) => [name, { enabled: false }]));
  for (const server of plan.servers()) {
    mcp[server.name] = serverConfig(plan, server);
    plan.deliver(server.key, `${VARIABLE} mcp`, server.name);
  }
  const permission = readingRules(plan, run, values);
  for (const { key, name, autoApprove } of [...payload.servers, ...payload.ownServers]) {
    if (!autoApprove) continue;
    permission[`${name}_*`] = 'allow';
    plan.grants.push({ item: key, access: 'call', subject: `${name}_*` });
  }
  for (const server of payload.servers) Object.assign(permission, filterRules(server, toolRules(values)));
  for (const { key, name } of payload.skills) plan.deliver(key, `${VARIABLE} skills.paths`, name);

  const asks = run.mode !== 'interactive' && run.dialogue === 'ask';
  const own = {
    ...(Object.keys(mcp).length > 0 && { mcp }),
    ...(Object.keys(permission).length > 0 && { permission: withRules(values.permission, permission) }),
  };
  // This list replaces the user's, so theirs is repeated.
  const paths = [
    ...asStrings(dig(mergeConfig(values, payload.settings), 'skills', 'paths')),
    ...payload.skills.map(({ path }) => path),
  ];
  const last = {
    ...(text && { instructions: [plan.file('context.md', text)] }),
    ...(payload.skills.length > 0 && { skills: { paths } }),
  };
  const ofView = withOff(values, [own, payload.settings, last].reduce<Table>(mergeConfig, {}), payload.off);
  const config = asks ? mergeConfig(ofView, configForAcp(ofView.permission ?? values.permission)) : ofView;
  // The user's own value of the variable may hold a key, so only Bindery's part is shown.
  if (Object.keys(config).length)
    plan.setVariable(VARIABLE, configText(config), Object.keys(inline).length ? withInline(inline, config) : undefined);

  const dialogue = asks ? planAcp(plan, payload, run) : undefined;
  if (run.mode !== 'interactive' && !asks) plan.args.push('run', '--format', 'json', '--title', 'Bindery launch');
  // Only OpenCode's log says that a server did not start.
  if (run.mode !== 'interactive' && payload.servers.length) plan.args.push('--print-logs', '--log-level=WARN');
  if (dialogue) return { ...plan.build('opencode'), dialogue };
  if (run.resume) plan.args.push(`--session=${run.resume.sessionId}`);
  if (run.resume?.fork) plan.args.push('--fork');
  plan.args.push(...modelFlag(payload.model, run.extraArgs), ...(run.extraArgs ?? []));
  return plan.build('opencode');
};

/** The user's own {env:…} references must still expand. */
function withInline(inline: Table, config: Table): string {
  const live = JSON.parse(JSON.stringify(inline).replaceAll('{env:', '\\u0000env:')) as Table;
  return configText(mergeConfig(live, config));
}
