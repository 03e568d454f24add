import { join } from 'node:path';
import type { Harness } from '../harness';
import { labelledSources } from '../probing';
import { probeHome } from './probe-home';
import { project } from './project';
import { wording } from './wording';

export const probe: Harness['probe'] = {
  sideEffects: [
    "Copilot may unpack itself into ~/.cache. It runs offline from a temporary home, without your login, hooks or servers. An administrator's hooks still run.",
  ],
  wording,
  project(payload, run, sinkUrl) {
    const { plan, secretEnv } = project(
      { ...payload, model: undefined, settings: {}, servers: [], ownServers: [], switchedOff: [] },
      run,
    );
    return {
      plan: { ...plan, files: [...plan.files, ...probeHome(run)] },
      env: secretEnv,
      unset: /^(COPILOT_(PROVIDER|OTEL|ALLOW|GITHUB)_|GH_TOKEN|GITHUB_TOKEN|OTEL_)/,
      guards: {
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
