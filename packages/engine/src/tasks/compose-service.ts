import { asList, asStrings, asText, dig, isTable, unique } from '../files/values';
import { shellWord } from './reader';

/** Only these are taken from a service, since its environment and commands may hold secrets. */
export interface Service {
  readonly image?: string;
  readonly ports: readonly string[];
  readonly profiles: readonly string[];
}

/** The key under which a mapping notes that `key` was tagged `!reset` or `!override`. */
export const tagKey = (key: string): string => `!${key}`;

/** A port in the short form, so that one written both ways is listed once. */
function portOf(port: unknown, expand: (text: string) => string): string {
  const field = (name: string) => expand(asText(dig(port, name)));
  const address = field('host_ip').includes(':') ? `[${field('host_ip')}]` : field('host_ip');
  const short = isTable(port)
    ? `${address}:${field('published')}:${field('target')}/${field('protocol') || 'tcp'}`
    : expand(asText(port));
  return short.replace(/^:+|\/tcp$/gi, '');
}

/** Lays a service as one file writes it over what it extends, or what earlier files said of it. */
export function mergeService(base: Service | undefined, own: unknown, expand: (text: string) => string): Service {
  const inherited = <Key extends keyof Service>(key: Key) => (dig(own, tagKey(key)) ? undefined : base?.[key]);
  const written = (key: keyof Service) => (dig(own, tagKey(key)) === '!reset' ? undefined : dig(own, key));
  const ports = asList(written('ports')).map((port) => portOf(port, expand));
  return {
    image: expand(asText(written('image'))) || inherited('image'),
    ports: unique([...(inherited('ports') ?? []), ...ports]).filter(Boolean),
    profiles: unique([...(inherited('profiles') ?? []), ...asStrings(written('profiles')).map(expand)]),
  };
}

export const describeService = (name: string, { image, ports, profiles }: Service): string =>
  [
    `Compose service ${name}`,
    image && `image ${image}`,
    ports.length && `ports ${ports.join(' ')}`,
    profiles.length && `only with the profile ${profiles.map(shellWord).join(' or ')}`,
  ]
    .filter(Boolean)
    .join(', ');
