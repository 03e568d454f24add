import { join } from 'node:path';
import type { Harness } from '../harness';
import { borrowHome } from '../probing';
import { hermesHome, inProfile, readHermesConfig } from './home';
import { buildPlanIn } from './plan';
import { disabledSkills, externalFolders } from './skills';

export const probe: Harness['probe'] = {
  sideEffects: ['Hermes runs from a temporary home, without your logins, keys or servers. It may look for updates.'],
  project(payload, run, sinkUrl) {
    const home = hermesHome(inProfile(run.host, payload.settings.profile));
    const { plan, secretEnv } = buildPlanIn({ ...payload, model: undefined, settings: {} }, run, home);
    const model = { default: 'sink', provider: 'custom', base_url: `${sinkUrl}/v1`, api_key: 'bindery-probe' };
    const { values } = readHermesConfig(run.host, home);
    const skills = {
      disabled: disabledSkills(run.host, values),
      external_dirs: externalFolders(run.host, home, values),
    };
    const config = { model, skills, context_file_max_chars: values.context_file_max_chars };
    const files = [
      ...borrowHome(run.host, home, 'home', (name) => ['SOUL.md', 'memories', 'skills'].includes(name)),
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
