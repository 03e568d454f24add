import { basename, dirname, join } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { expandPath } from '../../files/paths';
import { asText, dig, type Table } from '../../files/values';
import { expandVariables } from '../../files/variables';
import type { Host } from '../../host';
import { type NativeFileCollector, reason } from '../../native/collector';
import { firstOfItsName, skillFilesIn } from '../../native/skills';

const PLATFORMS: Readonly<Record<string, string>> = { darwin: 'macos', win32: 'windows' };

/** Hermes takes one value wherever it takes a list. */
const listOf = (...values: unknown[]) =>
  values
    .flat()
    .map((value) => asText(value).trim())
    .filter(Boolean);

export const disabledSkills = ({ env }: Host, config: Table): string[] =>
  listOf(dig(config, 'skills', 'disabled'), dig(config, 'skills', 'platform_disabled', env.HERMES_PLATFORM ?? ''));

export const externalFolders = (host: Host, home: string, config: Table): string[] =>
  listOf(dig(config, 'skills', 'external_dirs')).map((folder) =>
    expandPath(expandVariables(folder, host.env), host.home, home),
  );

function suitsSystem({ platform }: Host, fields: Table): boolean {
  const systems = listOf(fields.platforms).map((system) => system.toLowerCase());
  return !systems.length || systems.some((system) => system === platform || system === PLATFORMS[platform]);
}

export function findSkills(findings: NativeFileCollector, home: string, config: Table): void {
  const { host } = findings;
  const disabled = disabledSkills(host, config);
  const folders = [join(home, 'skills'), ...externalFolders(host, home, config)];
  const winners = new Map<string, string>();
  for (const path of new Set(folders.flatMap((folder) => skillFilesIn(host, folder, { hidden: false })))) {
    const source = findings.text(path, 'skill');
    if (source === undefined) continue;
    const { fields } = splitFrontMatter(source);
    const folderName = basename(dirname(path));
    const name = asText(fields.name) || folderName;
    const ignored = { path, name, kind: 'skill', status: 'ignored' } as const;
    if (disabled.includes(name) || disabled.includes(folderName))
      findings.add({ ...ignored, reason: reason('disabled', 'disabled in config.yaml') });
    else if (!suitsSystem(host, fields))
      findings.add({ ...ignored, reason: reason('other-platform', 'its platforms leave out this system') });
    else findings.add(firstOfItsName(findings, winners, { path, name, source, sent: name }));
  }
}
