import { basename, dirname, join, resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { readText } from '../../files/text';
import type { Host } from '../../host';

const PROFILE_NAME = /^\w[\w.-]*$/;

const givenHome = ({ env, home }: Host) => resolve(home, env.HERMES_HOME || '.hermes');

/** The home of the default profile, which holds the other profiles and Hermes's own code. */
export function hermesRoot(host: Host): string {
  const parent = dirname(givenHome(host));
  return basename(parent) === 'profiles' ? dirname(parent) : givenHome(host);
}

/** `HERMES_HOME` may name a profile. If it does not, `hermes profile use` may have. */
export function hermesHome(host: Host): string {
  const root = hermesRoot(host);
  const chosen = root === givenHome(host) ? readText(host, join(root, 'active_profile')) : basename(givenHome(host));
  const name = typeof chosen === 'string' ? chosen.trim() : '';
  return name !== 'default' && PROFILE_NAME.test(name) ? join(root, 'profiles', name) : root;
}

/** The machine as Hermes sees it with `--profile`. */
export const inProfile = (host: Host, profile: unknown): Host =>
  typeof profile === 'string'
    ? { ...host, env: { ...host.env, HERMES_HOME: join(hermesRoot(host), 'profiles', profile) } }
    : host;

export const readHermesConfig = (host: Host, home = hermesHome(host)) =>
  readConfig(host, join(home, 'config.yaml'), 'yaml');
