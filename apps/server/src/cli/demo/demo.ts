import { readFileSync, rmSync } from 'node:fs';
import type { App } from '../../core/app';
import { applyManifest } from '../../core/catalog/manifest';
import type { Machine } from '../../system/machine';
import type { StandInModelReply } from '../../system/model-streams';
import { startStandInModel } from '../../system/stand-in-model';
import { pointHarnessesAtModelUrl, writeExampleHome, makeScratchFolder, EXAMPLE_MANIFEST_PATH } from './scratch-home';

const VERIFIED_DAYS_AGO = 5;

/** Reads the roles back, which shows that they reached the model. */
function answer(request: string): StandInModelReply {
  const quoted = [...request.matchAll(/## Roles\\n((?:[^"\\]|\\.)*?)\\n\\n/g)].at(-1)?.[1];
  const roles = quoted === undefined ? 'It names no roles.' : `Its roles are:\n${JSON.parse(`"${quoted}"`) as string}`;
  const size = Math.round(request.length / 1000);
  return {
    text: `This is Bindery's stand-in model, not a real one. The harness sent it a request of ${size} kB. ${roles}`,
  };
}

export interface RunningDemo {
  readonly machine: Machine;
  readonly seed: (app: App) => void;
  close(): Promise<void>;
}

/** The story in a throwaway home. Nothing of the visitor's is used but the harnesses on their PATH. */
export async function startDemo({ env, now }: Machine): Promise<RunningDemo> {
  const home = makeScratchFolder('bindery-demo-');
  const cwd = writeExampleHome(home, env.PATH);
  const model = await startStandInModel(answer);
  return {
    machine: { home, cwd, now, env: { ...pointHarnessesAtModelUrl(model.url, home, env.PATH), GITHUB_TOKEN: 'demo' } },
    seed(app) {
      const verified = new Date(now().getTime() - VERIFIED_DAYS_AGO * 86_400_000).toISOString().slice(0, 10);
      applyManifest(
        app,
        Buffer.from(readFileSync(EXAMPLE_MANIFEST_PATH, 'utf8').replace(/(?<=lastVerified: )\S+/g, verified)),
        {},
      );
    },
    async close() {
      await model.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
