import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, isInside } from '../../files/paths';
import { dig } from '../../files/values';
import { asFlags } from '../flags';
import type { Harness, Run } from '../harness';
import { PlanBuilder } from '../plan-builder';
import { borrowHome, labelledSources } from '../probing';
import { geminiHome, IMPORT, servers, settingsFiles } from './native';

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

export const project: Harness['project'] = (payload, run) => {
  const plan = new PlanBuilder(payload, run);
  const text = plan.renderText('--include-directories', plan.skillPassages);
  if (text) plan.file('context/GEMINI.md', protectedFromImports(text));
  const folders = [...(text ? [plan.pathOf('context')] : []), ...plan.grantFolders('--include-directories')];
  plan.args.push(...folders.map((folder) => `--include-directories=${folder}`));
  if (payload.switchedOff.length) {
    const kept = servers(run.host, run.cwd).reservedNames.filter((name) => !payload.switchedOff.includes(name));
    plan.args.push(...['bindery-none', ...kept].map((name) => `--allowed-mcp-server-names=${name}`));
  }

  const sessionId =
    run.resume || run.extraArgs?.some((arg) => /^(-r|--resume|--session-id)\b/.test(arg))
      ? undefined
      : run.newSessionId;
  if (run.mode !== 'interactive')
    plan.args.push('--output-format=stream-json', ...(maySkipTrust(run) ? ['--skip-trust'] : []));
  if (run.resume) plan.args.push(`--resume=${run.resume.sessionId}`);
  if (sessionId) plan.args.push(`--session-id=${sessionId}`);
  if (payload.model) plan.args.push(`--model=${payload.model}`);
  // A flag without a list comes last, since a list would swallow the user's prompt.
  plan.args.push(
    ...asFlags(payload.settings),
    ...(run.extraArgs?.length ? ['--no-list-sessions', ...run.extraArgs] : []),
  );
  return { ...plan.build('gemini'), sessionId };
};

export const probe: Harness['probe'] = {
  sideEffects: [
    "Gemini CLI runs from a temporary home, without your login, hooks or extensions. A trusted project's own hooks still run.",
  ],
  project(payload, run, sinkUrl) {
    const { host, cwd, runDir } = run;
    const { plan, secretEnv } = project(
      { ...payload, model: payload.model ?? 'gemini-2.5-pro', settings: {}, switchedOff: [] },
      run,
    );
    const settings = {
      context: dig(settingsFiles(host, cwd).at(-1)?.values, 'context'),
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      hooksConfig: { enabled: false },
    };
    const files = [
      ...borrowHome(host, geminiHome(host), 'home/.gemini', (name) =>
        /\.md$|^(skills|trustedFolders\.json)$/.test(name),
      ),
      ...borrowHome(host, host.home, 'home', (name) => name === '.agents'),
      { path: 'home/.gemini/settings.json', content: JSON.stringify(settings) },
    ];
    return {
      plan: {
        ...plan,
        args: [...plan.args, '--allowed-mcp-server-names=bindery-none'],
        files: [...plan.files, ...files],
      },
      env: secretEnv,
      unset: /^(GOOGLE_|GEMINI_(API_KEY|CLI_CUSTOM|TELEMETRY|SANDBOX))/,
      guards: {
        GEMINI_CLI_HOME: join(runDir, 'home'),
        GEMINI_API_KEY: 'bindery-probe',
        GOOGLE_GEMINI_BASE_URL: sinkUrl,
        GEMINI_TELEMETRY_ENABLED: 'false',
      },
    };
  },
  sourcesIn: labelledSources(/^--- Context from: (.*) ---$/gm),
};
