import { dirname, join, resolve } from 'node:path';
import { layeredEnv } from '../files/layered-env';
import type { Host } from '../host';
import { readComposeProject } from './compose-project';
import { describeService } from './compose-service';
import { readDotenv } from './compose-variables';
import type { Position, Task, TaskReader } from './reader';

// In Compose's order of preference. It pairs any default file with any override file.
const DEFAULT_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
const OVERRIDE_FILES = [
  'compose.override.yml',
  'compose.override.yaml',
  'docker-compose.override.yml',
  'docker-compose.override.yaml',
];

/** The files that `docker compose` reads in `folder` when it is given no `-f`. */
function defaultFiles(host: Host, folder: string): string[] {
  const settings = layeredEnv(readDotenv(host, join(folder, '.env')), host.env);
  if (settings.COMPOSE_FILE)
    return settings.COMPOSE_FILE.split(settings.COMPOSE_PATH_SEPARATOR || ':').map((name) => resolve(folder, name));
  const first = (names: string[]) => names.map((name) => join(folder, name)).find((path) => host.stat(path));
  const main = first(DEFAULT_FILES);
  return main ? [main, first(OVERRIDE_FILES)].filter((path) => path !== undefined) : [];
}

export const servicesOf = (host: Host, paths: readonly string[], from: Position): Task[] =>
  [...readComposeProject(host, paths, from)].map(([name, service]) => ({
    name,
    summary: describeService(name, service),
    label: `Compose service ${name}`,
  }));

export const composeServices: TaskReader = (host, path) => {
  const defaults = defaultFiles(host, dirname(path));
  return servicesOf(host, defaults.includes(path) ? defaults : [path], { path });
};
