import { dirname, resolve } from 'node:path';
import { lineAt } from '../files/text';
import { asList, asString, asStrings, asText, isTable } from '../files/values';
import { servicesOf } from './compose';
import { readTable, shellWord, singleLine, type TaskReader } from './reader';

export const devcontainerParts: TaskReader = (host, path, text) => {
  const values = readTable(host, path, 'jsonc');
  const files = asStrings([values.dockerComposeFile].flat())
    .filter((file) => !file.includes('${'))
    .map((file) => resolve(dirname(path), file));
  const line = lineAt(text, text.indexOf('"dockerComposeFile"'));
  const image = asString(values.image);
  const service = asString(values.service);
  const ports = asList(values.forwardPorts).map(asText).filter(Boolean);
  const summary = [
    'dev container',
    image && `image ${image}`,
    service && `service ${service}`,
    ports.length && `ports ${ports.join(' ')}`,
  ];
  const commands = Object.entries(values).filter(
    ([name, value]) => name.endsWith('Command') && (isTable(value) || asStrings([value].flat()).length),
  );
  return [
    { name: 'container', summary: summary.filter(Boolean).join(', '), label: 'dev container' },
    ...(files.length ? servicesOf(host, files, { path, line }) : []),
    ...commands.map(([name, value]) => {
      const label = `the dev container's ${name}`;
      // A list is one command's words, and a table holds several commands.
      const command = Array.isArray(value) ? asStrings(value).map(shellWord).join(' ') : value;
      return { name, label, summary: singleLine(command) ?? label };
    }),
  ];
};
