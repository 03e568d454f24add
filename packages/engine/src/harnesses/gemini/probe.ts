import { join } from 'node:path';
import { asString } from '../../files/values';
import type { Harness } from '../harness';
import { labelledSources } from '../probing';
import { readSetup } from './home';
import { probeHome } from './probe-home';
import { project } from './project';
import { basePromptPath } from './system-prompt';
import { wording } from './wording';

export const probe: Harness['probe'] = {
  sideEffects: ['Gemini CLI runs from a temporary home, without your login, hooks, servers or remote agents.'],
  wording,
  project(payload, run, sinkUrl) {
    const { host, cwd, runDir } = run;
    const setup = readSetup(host, cwd);
    // Left to choose, Gemini would first ask a model which one to take.
    const chosen = [payload.model, asString(payload.settings.model), setup.model].find(
      (one) => one && !one.startsWith('auto'),
    );
    const model = chosen ?? (setup.model?.startsWith('auto-gemini-2') ? 'gemini-2.5-pro' : 'gemini-3-pro-preview');
    const { plan, secretEnv } = project({ ...payload, model, settings: {}, switchedOff: [] }, run);
    return {
      plan: {
        ...plan,
        args: [...plan.args, '--allowed-mcp-server-names=bindery-none'],
        files: [...plan.files, ...probeHome(setup)],
      },
      model,
      env: secretEnv,
      unset: /^(GOOGLE_|GEMINI_(API_KEY|CLI_CUSTOM|TELEMETRY|SANDBOX))/,
      guards: {
        GEMINI_CLI_HOME: join(runDir, 'home'),
        GEMINI_API_KEY: 'bindery-probe',
        GOOGLE_GEMINI_BASE_URL: sinkUrl,
        GEMINI_TELEMETRY_ENABLED: 'false',
        GEMINI_SYSTEM_MD: basePromptPath(setup) ?? 'false',
        GEMINI_WRITE_SYSTEM_MD: 'false',
      },
    };
  },
  sourcesIn: labelledSources(/^--- Context from: (.*) ---$/gm),
};
