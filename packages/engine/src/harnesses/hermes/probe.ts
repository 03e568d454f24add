import { join } from 'node:path';
import type { Harness } from '../harness';
import { borrowHome } from '../probing';
import { hermesHome, readHermesConfig } from './home';
import { project } from './project';

export const probe: Harness['probe'] = {
  sideEffects: ['Hermes runs from a temporary home, without your logins, keys or servers. It may look for updates.'],
  project(payload, run, sinkUrl) {
    const { plan, secretEnv } = project({ ...payload, model: undefined, settings: {} }, run);
    const model = { default: 'sink', provider: 'custom', base_url: `${sinkUrl}/v1`, api_key: 'bindery-probe' };
    const config = { model, context_file_max_chars: readHermesConfig(run.host).values.context_file_max_chars };
    const files = [
      ...borrowHome(run.host, hermesHome(run.host), 'home', (name) => ['SOUL.md', 'memories', 'skills'].includes(name)),
      { path: 'home/config.yaml', content: JSON.stringify(config) },
    ];
    return {
      plan: { ...plan, files: [...plan.files, ...files] },
      env: secretEnv,
      unset: /_(API_KEY|TOKEN|BASE_URL)$|^(AWS_|HERMES_(INFERENCE|MODEL))/,
      guards: { HERMES_HOME: join(run.runDir, 'home') },
    };
  },
  sourcesIn: () => [],
};
