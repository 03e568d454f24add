import { join } from 'node:path';
import { asString, dig } from '../../files/values';
import { NativeFileCollector } from '../../native/collector';
import type { Harness } from '../harness';
import { labelledSources, onlySettings } from '../probing';
import { discoveryCommand } from './commands';
import { activeExtensions } from './extensions';
import { aboveUser, mergedSettings, readSetup } from './home';
import { probeHome } from './probe-home';
import { serverSettings, viewServers } from './probe-servers';
import { buildPlan } from './plan';
import { findSubagents } from './subagents';
import { basePromptPath } from './system-prompt';
import { wording } from './wording';

export const probe: Harness['probe'] = {
  sideEffects: [
    'Gemini CLI runs from a temporary home, without your login or remote agents, so a server that needs OAuth does not connect.',
  ],
  wording,
  startsServers: true,
  /** No flag outranks a project's or an administrator's settings. A remote agent's login may be a command. */
  alwaysRuns({ host, cwd }) {
    const setup = readSetup(host, cwd);
    const files = aboveUser(setup);
    const overrides = dig(mergedSettings(files), 'agents', 'overrides');
    const remote = findSubagents(new NativeFileCollector(host), setup, activeExtensions(setup)).filter(
      ({ name = '', uncounted }) => uncounted && dig(overrides, name, 'enabled'),
    );
    return [discoveryCommand({ ...setup, files }) ?? [], remote].flat();
  },
  project(payload, run, sinkUrl, withServers) {
    const { host, cwd, runDir } = run;
    const setup = readSetup(host, cwd);
    // Left to choose, Gemini would first ask a model which one to take.
    const chosen = [asString(payload.settings.model), payload.model, setup.model].find(
      (one) => one && !one.startsWith('auto'),
    );
    const model = chosen ?? (setup.model?.startsWith('auto-gemini-2') ? 'gemini-2.5-pro' : 'gemini-3-pro-preview');
    const settings = withServers ? onlySettings(payload.settings, ['policy', 'allowed-tools']) : {};
    // ACP offers every server's tools. Outside it, only approved ones are offered.
    const ofView = withServers ? payload.servers : [];
    const approved = ofView.length ? { 'allowed-tools': ['mcp_*'] } : {};
    const { plan, secretEnv } = buildPlan(
      {
        ...payload,
        model,
        settings: { ...settings, ...approved },
        switchedOff: withServers ? payload.switchedOff : [],
      },
      { ...run, dialogue: 'none' },
    );
    const added = viewServers({ ...payload, servers: ofView }, run);
    const servers = withServers ? serverSettings(setup, added.entries) : undefined;
    return {
      plan: {
        ...plan,
        args: servers ? plan.args : [...plan.args, '--allowed-mcp-server-names=bindery-none'],
        files: [...plan.files, ...added.files, ...probeHome(setup, servers?.settings)],
      },
      model,
      env: { ...secretEnv, ...servers?.env },
      // A server may need Google's other variables.
      unset: servers
        ? /^(GOOGLE_GENAI_|GEMINI_(CLI_CUSTOM|TELEMETRY|SANDBOX))/
        : /^(GOOGLE_|GEMINI_(CLI_CUSTOM|TELEMETRY|SANDBOX))/,
      guards: {
        GEMINI_CLI_HOME: join(runDir, 'home'),
        GEMINI_API_KEY: 'bindery-probe',
        GOOGLE_GEMINI_BASE_URL: sinkUrl,
        GOOGLE_VERTEX_BASE_URL: sinkUrl,
        // A project's sandbox runs its own start-up script, and a second start obeys the NODE_OPTIONS of its .env.
        GEMINI_SANDBOX: 'false',
        GEMINI_CLI_NO_RELAUNCH: 'true',
        GEMINI_TELEMETRY_ENABLED: 'false',
        GEMINI_SYSTEM_MD: basePromptPath(setup) ?? 'false',
        GEMINI_WRITE_SYSTEM_MD: 'false',
      },
    };
  },
  sourcesIn: labelledSources(/^--- Context from: (.*) ---$/gm),
};
