import { dirname, join } from 'node:path';
import { expandPath } from '../files/paths';
import { asList, asStrings, asTable, asText, dig, isTable } from '../files/values';
import type { Host } from '../host';
import { type ComposeDocument, parseCompose } from './compose-document';
import { mergeService, type Service, tagKey } from './compose-service';
import { interpolate, shellVariables, type Variables, withDotenv } from './compose-variables';
import { includeReader, missingFile, type Position, TaskFileError } from './reader';

const MAX_EXTENDS = 50;

/** A remote file, or one whose path holds a variable that is not shown. */
const isOutOfReach = (file: string) => /\$\{|^\w+:\/\/|^git@/.test(file);

/** The services of `paths`, merged in order, with what they include and extend. `from` is what names the files. */
export function readComposeProject(host: Host, paths: readonly string[], from: Position): Map<string, Service> {
  const readIncluded = includeReader(host);
  const parsed = new Map<string, ComposeDocument[]>();
  function documentsOf(path: string, at: Position): ComposeDocument[] {
    const text = readIncluded(path, at);
    if (text === undefined) throw missingFile(at);
    if (!parsed.has(path)) parsed.set(path, parseCompose(path, text));
    return parsed.get(path) ?? [];
  }

  /** A service as written, after the ones that it extends. */
  function lineage(document: ComposeDocument, name: string, variables: Variables, depth = 1): unknown[] {
    const own = dig(document.values, 'services', name);
    const parent = dig(own, 'extends');
    if (!parent || dig(own, tagKey('extends')) === '!reset') return [own];
    const at = document.positionOf('services', name, 'extends');
    if (depth > MAX_EXTENDS)
      throw new TaskFileError(at, `extends in a circle, or more than ${MAX_EXTENDS} deep`, 'remove that extends');
    const file = interpolate(asText(dig(parent, 'file')), variables);
    if (isOutOfReach(file)) return [own];
    const base = interpolate(asText(dig(parent, 'service') ?? parent), variables);
    const other = expandPath(file, host.home, dirname(document.path));
    const candidates = file ? (parsed.get(other) ?? documentsOf(other, at)) : [document];
    const source = candidates.findLast(({ values }) => dig(values, 'services', base) !== undefined);
    if (!source) throw new TaskFileError(at, 'extends a service that does not exist', 'correct its name');
    return [...lineage(source, base, variables, depth + 1), own];
  }

  function load(files: readonly string[], at: Position, folder: string, variables: Variables, parents: string[]) {
    const expand = (text: string) => interpolate(text, variables);
    const locate = (names: unknown) => asStrings([names].flat()).map(expand);
    const inFolder = (name: string) => expandPath(name, host.home, folder);
    const services = new Map<string, Service>();
    if (files.some((file) => parents.includes(file)))
      throw new TaskFileError(at, 'includes files in a circle', 'remove that include');
    for (const document of files.flatMap((file) => documentsOf(file, at))) {
      for (const [index, entry] of asList(document.values.include).entries()) {
        const names = locate(isTable(entry) ? entry.path : entry);
        if (!names[0] || names.some(isOutOfReach)) continue;
        const inner = inFolder(locate(dig(entry, 'project_directory'))[0] ?? dirname(names[0]));
        const dotenvs = locate(dig(entry, 'env_file')).map(inFolder);
        const own = withDotenv(host, variables, dotenvs.length ? dotenvs : [join(inner, '.env')]);
        const where = document.positionOf('include', index);
        for (const [name, service] of load(names.map(inFolder), where, inner, own, [...parents, document.path]))
          services.set(
            name,
            mergeService(services.get(name), service, (text) => text),
          );
      }
      const written = asTable(document.values.services);
      if (document.values[tagKey('services')]) services.clear();
      for (const name of Object.keys(written).filter((key) => !key.startsWith('!'))) {
        const tag = written[tagKey(name)];
        if (tag) services.delete(name);
        if (tag === '!reset') continue;
        for (const layer of lineage(document, name, variables))
          services.set(name, mergeService(services.get(name), layer, expand));
      }
    }
    return services;
  }

  const folder = dirname(paths[0] ?? from.path);
  return load(paths, from, folder, withDotenv(host, shellVariables(host), [join(folder, '.env')]), []);
}
