import { dirname, resolve } from 'node:path';
import { isNode, parseDocument } from 'yaml';
import { readConfig } from '../files/config';
import { parseYaml } from '../files/front-matter';
import { readText } from '../files/text';
import { asList, asString, asStrings, asTable, asText, dig, isTable, unique } from '../files/values';
import type { Host } from '../host';
import type { Task, TaskReader } from './task';

const portOf = (port: unknown) =>
  isTable(port) ? [port.published, port.target].filter(Boolean).map(asText).join(':') : asText(port);

/** Only names, images and ports are taken: a service's environment may hold secrets. Later files override earlier ones. */
function servicesOf(host: Host, paths: readonly string[]): Task[] | undefined {
  const services = new Map<string, { image?: string; ports: string[] }>();
  for (const text of paths.map((path) => readText(host, path)).filter((read) => typeof read === 'string')) {
    const values = parseYaml(text);
    if (!values) return undefined;
    const document = parseDocument(text);
    const tagAt = (...path: string[]) => [document.getIn(['services', ...path], true)].find(isNode)?.tag;
    for (const [name, service] of Object.entries(asTable(values.services))) {
      const before = tagAt(name) ? undefined : services.get(name);
      const inherited = tagAt(name, 'ports') ? [] : (before?.ports ?? []);
      const own = tagAt(name, 'ports') === '!reset' ? [] : asList(dig(service, 'ports')).map(portOf);
      if (tagAt(name) === '!reset') services.delete(name);
      else
        services.set(name, {
          image: asString(dig(service, 'image')) ?? before?.image,
          ports: unique([...inherited, ...own]),
        });
    }
  }
  return [...services].map(([name, { image, ports }]) => ({
    name,
    summary: [`Compose service ${name}`, image && `image ${image}`, ports.length && `ports ${ports.join(' ')}`]
      .filter(Boolean)
      .join(', '),
  }));
}

export const composeServices: TaskReader = (host, path) =>
  servicesOf(host, unique([path, path.replace(/(?<=\/(?:docker-)?compose)(?=\.ya?ml$)/, '.override')]));

export const devcontainerParts: TaskReader = (host, path) => {
  const { state, values } = readConfig(host, path, 'jsonc');
  const services = servicesOf(
    host,
    asStrings([values.dockerComposeFile].flat()).map((file) => resolve(dirname(path), file)),
  );
  if (state === 'broken' || !services) return undefined;
  const image = asString(values.image);
  const service = asString(values.service);
  const ports = asList(values.forwardPorts).map(portOf);
  const summary = [
    'dev container',
    image && `image ${image}`,
    service && `service ${service}`,
    ports.length && `ports ${ports.join(' ')}`,
  ];
  const commands = Object.entries(values).filter(
    ([name, value]) => name.endsWith('Command') && asStrings([value].flat()).length,
  );
  return [
    { name: 'container', summary: summary.filter(Boolean).join(', ') },
    ...services,
    ...commands.map(([name, value]) => ({ name, summary: asStrings([value].flat()).join(' ') })),
  ];
};
