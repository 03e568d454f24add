import { join } from 'node:path';
import { readConfig } from '../../files/config';
import type { Harness } from '../harness';
import { borrowHome, labelledSources } from '../probing';
import { geminiHome } from './home';
import { project } from './project';

export const probe: Harness['probe'] = {
  sideEffects: [
    "Gemini CLI runs from a temporary home, without your login, hooks or extensions. A trusted project's own hooks still run.",
  ],
  project(payload, run, sinkUrl) {
    const { host, runDir } = run;
    const { plan, secretEnv } = project(
      { ...payload, model: payload.model ?? 'gemini-2.5-pro', settings: {}, switchedOff: [] },
      run,
    );
    const { context, skills } = readConfig(host, join(geminiHome(host), 'settings.json'), 'jsonc').values;
    const settings = {
      context,
      skills,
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
