import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, isInside } from '../../files/paths';
import { startAcpReader } from '../acp/reader';
import { asFlags } from '../flags';
import type { Harness, Run } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { dialect, serversMissing, usesAcp } from './acp';
import { geminiHome, trustIn } from './home';
import { IMPORT } from './imports';
import { planServer } from './mcp';
import { extensionFlags } from './off-switches';
import { policyFor, policyPaths } from './policies';

/** Gemini treats any @word outside code as an import, so such text goes in a fence longer than any that it holds. */
function protectedFromImports(text: string): string {
  if (!text.match(IMPORT)) return text;
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}markdown\n${text}${fence}\n`;
}

/** A headless run needs a trusted folder. Trust is lent only where it switches on nothing of the repository's own. */
function maySkipTrust({ host, cwd }: Run): boolean {
  const refused = Object.entries(readConfig(host, join(geminiHome(host), 'trustedFolders.json'), 'jsonc').values).some(
    ([folder, level]) => level === 'DO_NOT_TRUST' && isInside(cwd, folder),
  );
  const configured = ancestors(cwd).some(
    (folder) => !isInside(host.home, folder) && ['.gemini', '.env'].some((name) => host.stat(join(folder, name))),
  );
  return !refused && !configured;
}

/** Gemini splits a path at a comma and then fails to start, so it gets a link to such a folder. */
function withoutComma(plan: PlanBuilder, folder: string, index: number): string {
  if (!folder.includes(',')) return folder;
  const link = `folders/${index}`;
  plan.link(link, folder);
  return plan.pathOf(link);
}

export const buildPlan: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const text = plan.renderText('--include-directories', plan.skillPassages);
  if (text) plan.file('context/GEMINI.md', protectedFromImports(text));
  const granted = plan.grantFolders('--include-directories').map((folder, index) => withoutComma(plan, folder, index));
  const folders = [...(text ? [plan.pathOf('context')] : []), ...granted];
  plan.args.push(...folders.map((folder) => `--include-directories=${folder}`));
  plan.args.push(...extensionFlags(run, payload.off));
  const skipsTrust = run.mode !== 'interactive' && maySkipTrust(run);
  const isTrusted = skipsTrust || payload.settings['skip-trust'] === true || run.extraArgs?.includes('--skip-trust');
  const isAcp = usesAcp(payload, run, Boolean(isTrusted || trustIn(run.host, run.cwd)));
  const servers = isAcp ? plan.servers() : [];
  const planned = servers.map((server) => planServer(plan, server));
  for (const { key, name } of payload.servers) plan.deliver(key, 'ACP session/new (headless only)', name);
  for (const { key, name, autoApprove } of servers)
    if (autoApprove) plan.grants.push({ item: key, access: 'call', subject: name });
  const policy = policyFor(payload.switchedOff, servers);
  if (policy) {
    // A --policy of the user's would have displaced their own files too.
    const displaces = payload.settings.policy ?? run.extraArgs?.find((arg) => /^--policy\b/.test(arg));
    const own = displaces ? [] : policyPaths(run.host, run.cwd);
    const paths = [plan.file('policy.toml', policy), ...own];
    plan.args.push(...paths.map((path) => `--policy=${path}`));
  }

  const sessionId =
    isAcp || run.resume || run.extraArgs?.some((arg) => /^(-r|--resume|--session-id|--session-file)\b/.test(arg))
      ? undefined
      : run.newSessionId;
  if (run.mode !== 'interactive')
    plan.args.push(isAcp ? '--acp' : '--output-format=stream-json', ...(skipsTrust ? ['--skip-trust'] : []));
  if (run.resume && !isAcp) plan.args.push(`--resume=${run.resume.sessionId}`);
  if (sessionId) plan.args.push(`--session-id=${sessionId}`);
  plan.args.push(...modelFlag(payload.model, run.extraArgs));
  // A flag without a list comes last, since a list would swallow the user's prompt.
  plan.args.push(
    ...asFlags(payload.settings, run.extraArgs),
    ...(run.extraArgs?.length ? ['--no-list-sessions', ...run.extraArgs] : []),
  );
  const projection = plan.build('gemini');
  if (!isAcp) return { ...projection, sessionId, notices: payload.servers.length ? [serversMissing(payload)] : [] };
  const env = { ...run.host.env, ...projection.secretEnv };
  return {
    ...projection,
    dialogue: {
      protocol: 'acp',
      cwd: run.cwd,
      resume: run.resume,
      mcpServers: planned.map((withValues) => withValues(env)),
      explainsDenials: run.dialogue === 'ask',
      reader: startAcpReader(dialect),
    },
  };
};
