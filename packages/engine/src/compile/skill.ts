import { diagnostic } from '@bindery/schema';
import { basename, dirname } from 'node:path';
import { skillFileOf } from '../catalog/paths';
import { splitFrontMatter } from '../files/front-matter';
import { expandPath, followLinks, withTilde } from '../files/paths';
import { lineAt, oneLine, readText } from '../files/text';
import { asString } from '../files/values';
import { isExplicitOnly } from '../harnesses/codex/switches';
import type { RawNativeFile } from '../native/collector';
import { isManualSkill } from '../native/skills';
import type { CandidateOf } from '../resolve/candidate';
import { alreadyLoaded, omitAsSwitchedOff, omitIfLoaded } from './already-loaded';
import { type CompileContext, type Compiler, omit, omitUnreadable } from './contribution';
import { folderOf } from './reach';

const descriptionIn = (source = '') => oneLine(asString(splitFrontMatter(source).fields.description) ?? '');

function omitIfOff({ switches, harness: launched }: CompileContext, names: readonly string[], path: string) {
  for (const [harness, { skill, allSkills, file }] of switches()) {
    const setting = skill?.(names) ?? (harness === launched ? (allSkills ?? file?.(path)) : undefined);
    if (setting) return omit('switched-off', `it is switched off in ${harness.name} (${setting})`);
  }
  return undefined;
}

/** Only the name and description reach the model at the start, so only a secret in those keeps a skill out. */
function holdsSecret({ host, report }: CompileContext, item: string, path: string, source: string, listed: string) {
  const firstLine = lineAt(source, Math.max(source.search(/^description:/m), 0));
  return report.secretsIn(listed, host.findSecrets(listed), { path, item, firstLine, onlyWarn: true }).length > 0;
}

export const compileSkill: Compiler<CandidateOf<'skill'>> = ({ key, id, value }, _, context) => {
  const { host, harness, native, report } = context;
  const file = skillFileOf(expandPath(value.path, host.home, context.root));
  const path = dirname(file);
  const loaded = omitIfLoaded(context, file, undefined, ['loaded', 'lazy']);
  if (loaded) return loaded;
  const source = readText(host, file);
  if (typeof source !== 'string') return omitUnreadable(context, key, file, source);

  const { fields, body } = splitFrontMatter(source);
  // Searched as text too, since the harness may read front matter that Bindery cannot.
  const head = `${source.slice(0, source.length - body.length)}\n${Object.keys(fields).join(':\n')}:`;
  const name = oneLine(asString(fields.name) ?? id);
  const description = descriptionIn(source);
  const names = [name, basename(path), basename(followLinks(host, path))];
  const isCopy = (own: RawNativeFile) =>
    own.kind === 'skill' &&
    names.includes((own.plugin ? own.name?.replace(/^.*:/, '') : own.name) ?? '') &&
    (value.unlessLoaded || descriptionIn(own.source) === description);
  const copy = native.find((own) => (own.status === 'loaded' || own.status === 'lazy') && isCopy(own));
  const isOff = native.some(
    ({ was }) => was && (isCopy(was) || followLinks(host, was.path) === followLinks(host, file)),
  );
  if (isOff && !copy) return omitAsSwitchedOff(path);
  const refusal = copy ? alreadyLoaded(copy) : omitIfOff(context, names, file);
  if (refusal) return refusal;
  const manual = isManualSkill(fields) || undefined;
  const granting = (harness.grantingSkillFields ?? []).filter((field) =>
    new RegExp(`^\\s*["']?${field}["']?\\s*:`, 'm').test(head),
  );
  if (manual ? !harness.keepsSkillsManual || granting.length : isExplicitOnly(host, path))
    return { ...omit('manual-only', `only you may invoke it, and ${harness.name} would offer it to the model`), path };
  if (holdsSecret(context, key, file, source, `${name} ${description}`))
    return { ...omit('secret-found', 'its name or description seems to hold a secret'), path };

  // A switch may stand in a file that cannot be read.
  report.add(...context.servers.diagnostics);
  if (!description)
    report.add(
      diagnostic('skill-invalid', {
        item: key,
        message: `${withTilde(file, host.home)} has no description, so the model cannot tell when to use it.`,
        fix: 'Start the file with front matter that has a name and a description.',
        location: { path: file, line: 1 },
      }),
    );
  return {
    inclusion: 'on-demand',
    path,
    fromFile: true,
    remark: granting.length
      ? `only pointed to, so that its ${granting.join(' and ')} grant nothing`
      : manual && 'only you can invoke it',
    belongsTo: folderOf(context, value),
    skill: { path, name, description, manual, pointerOnly: granting.length > 0 || undefined },
  };
};
