import { diagnostic } from '@bindery/schema';
import { dirname, join, resolve } from 'node:path';
import { checkoutOf } from '../../files/git';
import { foldersDown, isInside } from '../../files/paths';
import { lineAt } from '../../files/text';
import { asStrings, dig, unique } from '../../files/values';
import type { Host } from '../../host';
import { EMPTY, type Findings, type Found, reason } from '../../native/found';
import { listSkills, skillsDirectlyIn } from '../../native/skills';
import { filesBelow } from '../../native/subfolders';
import type { Harness } from '../harness';
import { geminiHome, mergedSettings, offList, settingsFiles } from './home';
import { servers } from './servers';

const MAX_HOPS = 5;
export const IMPORT = /(?<![^ \t\r\n])@([./A-Za-z][^ \t\r\n]*)/g;

const DISABLED = {
  sent: undefined,
  status: 'ignored',
  reason: reason('disabled', 'listed in skills.disabled'),
} as const;

function whyNotImported(host: Host, real: string | undefined, within: string, hops: number): string | undefined {
  if (!real || host.stat(real)?.kind !== 'file') return 'there is no such file';
  if (!isInside(real, within)) return 'it is outside the project';
  return hops >= MAX_HOPS ? `it is more than ${MAX_HOPS} imports away` : undefined;
}

function load(
  findings: Findings,
  path: string,
  within: string,
  why: Found['reason'],
  trail: readonly string[] = [],
  importedBy?: Found['importedBy'],
): void {
  const source = findings.text(path);
  if (source === undefined) return;
  const sent = source.trim();
  findings.add(
    sent ? { path, source, sent, importedBy, status: 'loaded', reason: why } : { path, importedBy, ...EMPTY },
  );
  const prose = source.replace(/(`+)[^]*?\1/g, (code) => code.replace(/[^\n]/g, '`'));
  for (const { 1: written = '', index } of prose.matchAll(IMPORT)) {
    const target = resolve(dirname(path), written);
    const from = { path, line: lineAt(source, index) };
    const real = findings.host.realpath(target);
    const refusal = whyNotImported(findings.host, real, within, trail.length);
    if (!refusal) {
      if (![...trail, path].includes(target))
        load(
          findings,
          target,
          within,
          reason('imported', `imported by ${findings.show(path)}:${from.line}`),
          [...trail, path],
          from,
        );
      continue;
    }
    findings.add({
      path: target,
      importedBy: from,
      status: real ? 'ignored' : 'missing',
      reason: reason(real ? 'refused' : 'missing', refusal),
    });
    const message = `${findings.show(path)}:${from.line} has an @ that Gemini CLI replaces with an import failure: ${refusal}.`;
    findings.diagnostics.push(
      diagnostic('import-not-loaded', {
        message,
        fix: 'Correct the path, or put the word in backticks.',
        location: from,
      }),
    );
  }
}

export const native: Harness['native'] = ({ host, cwd }, findings) => {
  const files = settingsFiles(host, cwd);
  const settings = mergedSettings(files);
  const names = unique([...asStrings([dig(settings, 'context', 'fileName')].flat()), 'GEMINI.md']);
  const root = checkoutOf(host, cwd).root;
  const inProject = foldersDown(root, cwd).flatMap((folder) => names.map((name) => join(folder, name)));
  const seen = new Set<string | undefined>([undefined]);
  const isNew = (path: string) => !seen.has(host.realpath(path)) && seen.add(host.realpath(path));
  const roots = [join(cwd, '.agents'), join(cwd, '.gemini'), join(host.home, '.agents'), geminiHome(host)];
  const firstSkill = findings.files.length;
  listSkills(
    findings,
    'Gemini CLI',
    roots.flatMap((one) => skillsDirectlyIn(host, join(one, 'skills'))),
    (name, description) => `<name>${name}</name>\n    <description>${description}</description>`,
  );
  // The skills that win are listed last.
  const isDisabled = offList(files, 'skills', 'disabled');
  for (const skill of findings.files.splice(firstSkill).reverse())
    findings.add(isDisabled(skill.name ?? '') ? { ...skill, ...DISABLED } : skill);
  for (const path of names.map((name) => join(geminiHome(host), name)).filter(isNew))
    load(findings, path, geminiHome(host), reason('user', 'user instructions'));
  // By path, not from the root down.
  for (const path of inProject.sort().filter(isNew))
    load(findings, path, root, reason('project', 'project instructions'));
  for (const path of filesBelow(host, cwd, names))
    findings.skip(path, 'lazy', reason('subfolder', 'loads once a file in its folder is read'));
  findings.servers(servers(host, cwd));
  findings.configs(files);
};
