import { mergeTables } from '../../files/values';
import type { Harness } from '../harness';
import { readLaunchConfig } from './config';
import { planRun } from './plan';
import { servers } from './servers';
import { pluginGuards } from './servers-off';
import { wording } from './wording';

const PROVIDER = 'bindery-probe';
const PROJECT_DOCS = /^# AGENTS\.md instructions.*\n\n<INSTRUCTIONS>\n([^]*)\n<\/INSTRUCTIONS>/m;

export const probe: Harness['probe'] = {
  sideEffects: [
    'Codex touches its own databases and logs. No session is saved.',
    'With a ChatGPT login, Codex still contacts its account service and may refresh auth.json. That gets no prompt.',
  ],
  wording,
  startsServers: true,
  project(payload, run, sinkUrl, withServers) {
    const guards = {
      // A provider with no key: pointing the built-in one at the sink would send the login there.
      model_provider: PROVIDER,
      model_providers: { [PROVIDER]: { name: PROVIDER, base_url: `${sinkUrl}/v1`, wire_api: 'responses' } },
      notify: [],
      features: { hooks: false },
      ...(!withServers && { plugins: pluginGuards(run.host, readLaunchConfig(run.host, run.cwd, payload.settings)) }),
      analytics: { enabled: false },
      otel: { exporter: 'none', trace_exporter: 'none', metrics_exporter: 'none' },
      check_for_update_on_startup: false,
    };
    const { mcp_servers: _servers, ...settings } = payload.settings;
    const switchedOff = servers(run.host, run.cwd).servers.flatMap(({ name, status }) =>
      status === 'loaded' ? name : [],
    );
    const { plan, secretEnv, dialogue } = planRun(
      withServers
        ? { ...payload, settings: mergeTables(payload.settings, guards, 'replace') }
        : { ...payload, settings: mergeTables(settings, guards, 'replace'), servers: [], ownServers: [], switchedOff },
      // As in a launch that does not ask, so that a text of any size can be probed.
      { ...run, dialogue: undefined },
      true,
    );
    return {
      plan,
      dialogue,
      env: secretEnv,
      unset: /^(CODEX|OPENAI)_(API_KEY|BASE_URL|ACCESS_TOKEN)$/,
    };
  },
  /** Codex joins the files without labels, so they are recognised by their text. */
  sourcesIn(request, predicted) {
    let rest = PROJECT_DOCS.exec(request)?.[1]?.replace('\n\n--- project-doc ---\n\n', '\n') ?? '';
    const recognised = predicted.filter(({ kind, sent }) => {
      const present = kind === 'instructions' && sent !== undefined && rest.includes(sent);
      if (present) rest = rest.replace(sent, '');
      return present;
    });
    return [...recognised.map(({ path }) => path), ...(rest.trim() ? ['(unlabelled AGENTS.md text)'] : [])];
  },
};
