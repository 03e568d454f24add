import { join } from 'node:path';
import { mergeTables } from '../../files/values';
import { NativeFileCollector } from '../../native/collector';
import type { Harness } from '../harness';
import { labelledSources } from '../probing';
import { findCode } from './code';
import { readOpenCodeConfig } from './config';
import { buildPlan } from './plan';
import { servers } from './servers';
import { wording } from './wording';

const PROVIDER = 'bindery-probe';
const MODEL = `${PROVIDER}/sink`;

export const probe: Harness['probe'] = {
  sideEffects: [
    'OpenCode adds "$schema" to a configuration file that lacks it, and a .gitignore to its configuration folders.',
    'It may install its plugin package from npm, and fetches any URL in its instructions.',
    'It writes .git/opencode in the repository.',
  ],
  wording,
  startsServers: true,
  /** Even with --pure, OpenCode imports every plugin and custom tool. */
  alwaysRuns({ host, cwd, settings }) {
    const findings = new NativeFileCollector(host);
    findCode(readOpenCodeConfig(host, cwd), settings, findings);
    return findings.files;
  },
  project(payload, run, sinkUrl, withServers) {
    const guards = {
      provider: {
        [PROVIDER]: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: `${sinkUrl}/v1`, apiKey: PROVIDER },
          models: { sink: {} },
        },
      },
      enabled_providers: [PROVIDER],
      small_model: MODEL,
      share: 'disabled',
      snapshot: false,
    };
    const { mcp: _servers, ...settings } = payload.settings;
    const switchedOff = servers(run.host, run.cwd).servers.map(({ name }) => name);
    const { plan, secretEnv } = buildPlan(
      withServers
        ? { ...payload, model: MODEL, settings: mergeTables(payload.settings, guards, 'replace') }
        : { ...payload, model: MODEL, settings: mergeTables(settings, guards, 'replace'), servers: [], switchedOff },
      { ...run, dialogue: 'none' },
    );
    const env = {
      // Logins and sessions live here, so the probe reads none and leaves none.
      XDG_DATA_HOME: join(run.runDir, 'data'),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    };
    return {
      plan: { ...plan, args: [...plan.args, '--pure'] },
      env: secretEnv,
      guards: env,
      unset: /^OPENCODE_(AUTO_SHARE|AUTH_CONTENT|DB)$/,
    };
  },
  sourcesIn: labelledSources(/^Instructions from: (.*)$/gm),
};
