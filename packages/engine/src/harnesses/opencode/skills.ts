import { join } from 'node:path';
import { expandPath } from '../../files/paths';
import { asString, asStrings, dig, type Table, unique } from '../../files/values';
import { isOn } from '../../files/variables';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { dropInvalid } from '../../native/dropped';
import { ADD_FRONT_MATTER, LISTED, skillFilesIn } from '../../native/skills';
import type { OpenCodeConfig } from './config';
import { readMarkdown } from './front-matter';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

const entryOf = (name: string, description: string, path: string) =>
  [
    '<skill>',
    `  <name>${name}</name>`,
    `  <description>${description}</description>`,
    `  <location>${path.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark)}</location>`,
    '</skill>',
  ].join('\n  ');

export function findSkills(
  { walk, folders }: OpenCodeConfig,
  values: Table,
  cwd: string,
  isDenied: (name: string) => boolean,
  findings: NativeFileCollector,
): void {
  const { host } = findings;
  const readsClaude = !isOn(host, 'OPENCODE_DISABLE_CLAUDE_CODE', 'OPENCODE_DISABLE_CLAUDE_CODE_SKILLS');
  const foreign = isOn(host, 'OPENCODE_DISABLE_EXTERNAL_SKILLS')
    ? []
    : [...(readsClaude ? ['.claude'] : []), '.agents'];
  const filesIn = (roots: string[], hidden: boolean) => roots.flatMap((root) => skillFilesIn(host, root, { hidden }));
  const paths = unique([
    ...filesIn(
      [host.home, ...walk].flatMap((folder) => foreign.map((name) => join(folder, name, 'skills'))),
      true,
    ),
    ...filesIn(
      folders.flatMap((folder) => [join(folder, 'skill'), join(folder, 'skills')]),
      false,
    ),
    ...filesIn(
      asStrings(dig(values, 'skills', 'paths')).map((path) => expandPath(path, host.home, cwd)),
      false,
    ),
  ]);

  const byName = new Map<string, RawNativeFile>();
  for (const path of paths) {
    const source = findings.text(path, 'skill');
    if (source === undefined) continue;
    const { fields } = readMarkdown(source);
    const name = asString(fields.name);
    const description = asString(fields.description);
    if (name === undefined || description === undefined) {
      const why = `it has no readable ${name === undefined ? 'name' : 'description'}`;
      dropInvalid(findings, 'OpenCode', { path, kind: 'skill' }, why, ADD_FRONT_MATTER);
      continue;
    }
    if (isDenied(name)) {
      findings.add({
        path,
        name,
        kind: 'skill',
        status: 'ignored',
        reason: reason('disabled', 'denied in permission.skill'),
      });
      continue;
    }
    const rival = byName.get(name);
    const race = `${findings.show(path)} has the same name, and OpenCode keeps whichever it happens to read last`;
    if (rival) findings.add({ ...rival, sent: undefined, status: 'shadowed', reason: reason('unknown', race) });
    const sent = entryOf(name, description, path);
    byName.set(name, { path, name, kind: 'skill', source, sent, ...LISTED });
  }
  findings.files.push(...[...byName].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, skill]) => skill));
}
