import { join } from 'node:path';
import type { Harness } from '../harness';
import { labelledSources, onlySettings } from '../probing';
import { probeHome } from './probe-home';
import { probeServers } from './probe-servers';
import { buildPlan } from './plan';
import { wording } from './wording';

/** The Profile's flags that decide what the model gets of a server. */
const SERVER_FLAGS = [
  'disable-mcp-server',
  'allow-all-mcp-server-instructions',
  'available-tools',
  'excluded-tools',
  'deny-tool',
];
const NO_SERVERS = { settings: {}, servers: [], ownServers: [], switchedOff: [] };

export const probe: Harness['probe'] = {
  sideEffects: [
    "Copilot may unpack itself into ~/.cache. It runs offline from a temporary home, without your login, so a server that needs OAuth does not connect. An administrator's hooks still run.",
  ],
  wording,
  startsServers: true,
  lastHookWins: ['userPromptSubmitted', 'UserPromptSubmit'],
  project(payload, run, sinkUrl, withServers) {
    const kept = withServers ? { settings: onlySettings(payload.settings, SERVER_FLAGS) } : NO_SERVERS;
    const { plan, secretEnv } = buildPlan({ ...payload, model: undefined, ...kept }, { ...run, dialogue: 'none' });
    const { files = [], args = [], env = {} } = withServers ? probeServers(run) : {};
    return {
      plan: { ...plan, args: [...args, ...plan.args], files: [...plan.files, ...probeHome(run), ...files] },
      env: secretEnv,
      // A server may need the GitHub token, which Copilot itself does not use offline.
      unset: withServers
        ? /^(COPILOT_(PROVIDER|OTEL|ALLOW|GITHUB)_|GITHUB_COPILOT_PROMPT_MODE_|OTEL_)/
        : /^(COPILOT_(PROVIDER|OTEL|ALLOW|GITHUB)_|GITHUB_COPILOT_PROMPT_MODE_|OTEL_|GH_TOKEN|GITHUB_TOKEN)/,
      guards: {
        ...env,
        COPILOT_HOME: join(run.runDir, 'home'),
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
        COPILOT_PROVIDER_BASE_URL: `${sinkUrl}/v1`,
        COPILOT_PROVIDER_API_KEY: 'bindery-probe',
        COPILOT_MODEL: 'sink',
      },
    };
  },
  /** Only imports are labelled, so another block is recognised by its text. */
  sourcesIn(request, predicted) {
    const blocks = [...request.matchAll(/<custom_instruction>\n([^]*?)\n<\/custom_instruction>/g)].map(
      ([, block = '']) => block.trim().split('@')[0] ?? '',
    );
    const unknown = blocks.some((start) => !predicted.some(({ sent }) => sent?.startsWith(start)));
    return [
      ...labelledSources(/<imported_custom_instruction source="(.*)">/g)(request, predicted),
      ...(unknown ? ['(unlabelled instructions)'] : []),
    ];
  },
};
