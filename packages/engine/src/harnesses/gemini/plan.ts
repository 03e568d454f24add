import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, isInside } from '../../files/paths';
import { asFlags } from '../flags';
import type { Harness, Run } from '../harness';
import { modelFlag } from '../invocation';
import { PlanBuilder } from '../plan-builder';
import { geminiHome } from './home';
import { IMPORT } from './imports';
import { extensionFlags } from './off-switches';
import { policyDenying, policyPaths } from './policies';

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
  if (payload.switchedOff.length) {
    // A --policy of the user's would have displaced their own files too.
    const displaces = payload.settings.policy ?? run.extraArgs?.find((arg) => /^--policy\b/.test(arg));
    const own = displaces ? [] : policyPaths(run.host, run.cwd);
    const paths = [plan.file('policy.toml', policyDenying(payload.switchedOff)), ...own];
    plan.args.push(...paths.map((path) => `--policy=${path}`));
  }

  const sessionId =
    run.resume || run.extraArgs?.some((arg) => /^(-r|--resume|--session-id|--session-file)\b/.test(arg))
      ? undefined
      : run.newSessionId;
  if (run.mode !== 'interactive')
    plan.args.push('--output-format=stream-json', ...(maySkipTrust(run) ? ['--skip-trust'] : []));
  if (run.resume) plan.args.push(`--resume=${run.resume.sessionId}`);
  if (sessionId) plan.args.push(`--session-id=${sessionId}`);
  plan.args.push(...modelFlag(payload.model, run.extraArgs));
  // A flag without a list comes last, since a list would swallow the user's prompt.
  plan.args.push(
    ...asFlags(payload.settings, run.extraArgs),
    ...(run.extraArgs?.length ? ['--no-list-sessions', ...run.extraArgs] : []),
  );
  return { ...plan.build('gemini'), sessionId };
};
