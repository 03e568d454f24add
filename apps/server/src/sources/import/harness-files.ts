import {
  ancestors,
  GAP_SOURCES,
  type Harness,
  HOME_LEVEL,
  isInside,
  levelOf,
  NativeFileCollector,
  type RawNativeFile,
} from '@bindery/engine';
import { basename, join, relative } from 'node:path';
import { cursorRulesIn } from './cursor';
import { importProblemFromError, type ImportContext, type Importer, type ImportProposal } from './proposal';
import {
  type ImportedEntryScope,
  entryIdFromParts,
  idPartFromFileName,
  isInstructionFile,
  isSkillFile,
  proposeInstructionFile,
  proposeSkill,
  readTextOrNoteProblem,
} from './propose';
import { parseRuleGlobs, parseRuleFrontMatter } from './rule-fields';

/** Harnesses read each other's files, so in a project the name says whose a file is. */
const WRITTEN_FOR: readonly [RegExp, string][] = [
  [/\/AGENTS(\.override)?\.md$/, 'codex'],
  [/\/CLAUDE(\.local)?\.md$|\/\.claude\/rules\//, 'claude'],
  [/\/GEMINI\.md$/, 'gemini'],
];

/** What one harness finds when it starts in `cwd`. */
interface Survey {
  readonly harness: Harness;
  readonly cwd: string;
  readonly files: readonly RawNativeFile[];
}

function survey(context: ImportContext, harness: Harness, cwd: string): Survey {
  const { host, problems } = context;
  const collector = new NativeFileCollector(host);
  harness.native({ host, cwd, settings: {} }, collector);
  for (const fault of collector.diagnostics.filter(({ code }) => code === 'file-unreadable')) {
    const { path = '' } = fault.location ?? {};
    // What counts is whether Bindery can read a text, and not whether this harness can.
    if (path.endsWith('.md')) readTextOrNoteProblem(context, path);
    else problems.push(importProblemFromError(fault));
  }
  return { harness, cwd, files: collector.files.filter(({ plugin }) => !plugin) };
}

/** The file that brings `file` in through its imports, or else itself. */
function entryPointOf(file: RawNativeFile, files: readonly RawNativeFile[]): RawNativeFile {
  const importer = files.slice(0, files.indexOf(file)).findLast(({ path }) => path === file.importedBy?.path);
  return importer ? entryPointOf(importer, files) : file;
}

/** Undefined for a file that another survey covers, or that belongs neither to this project nor to all. */
function levelIn(
  { host, root }: ImportContext,
  { cwd, files }: Survey,
  file: RawNativeFile,
): ImportedEntryScope | undefined {
  const level = levelOf(file, files, { host, root: root ?? '/nowhere', cwd });
  if (level === cwd && root !== undefined) return { forProject: true, folder: relative(root, cwd) };
  const isAncestors = ancestors(cwd).some(
    (folder) =>
      folder !== host.home && ['.agents', '.claude', '.github'].some((name) => isInside(file.path, join(folder, name))),
  );
  const isUsers = file.kind === 'skill' || ['user', 'paths'].includes(entryPointOf(file, files).reason.code);
  const isHome = level === HOME_LEVEL && cwd === (root ?? '/') && isUsers && !isAncestors;
  return isHome ? { forProject: false } : undefined;
}

function instructionsOf(context: ImportContext, surveyed: Survey): ImportProposal[] {
  const { harness, files } = surveyed;
  return files.filter(isInstructionFile).flatMap((file) => {
    const { path, reason, sent } = file;
    const level = levelIn(context, surveyed, file);
    const entryPoint = entryPointOf(file, files);
    if (!level || /\/\.cursor\//.test(path)) return [];
    const id = entryIdFromParts(
      level.forProject ? basename(context.root ?? '') : harness.id,
      level.folder,
      idPartFromFileName(path, harness.id),
    );
    if (reason.code === 'paths') {
      const { paths, applyTo } = parseRuleFrontMatter(readTextOrNoteProblem(context, path) ?? '');
      const globs = parseRuleGlobs(paths ?? applyTo, level.folder);
      return proposeInstructionFile(context, id, path, { forProject: level.forProject }, { load: 'on-demand', globs });
    }
    const named = level.forProject ? WRITTEN_FOR.find(([name]) => name.test(entryPoint.path))?.[1] : undefined;
    const fillsGap = context.all ? undefined : (named ?? harness.id);
    return (sent ?? file.cut) && entryPoint.sent ? proposeInstructionFile(context, id, path, level, { fillsGap }) : [];
  });
}

function skillsOf(context: ImportContext, surveys: readonly Survey[]): ImportProposal[] {
  const skills = surveys.flatMap((one) => one.files.filter(isSkillFile).map((file) => ({ one, file })));
  const off = skills.filter(({ file }) => file.reason.code === 'disabled').map(({ file }) => file.name);
  const isManual = ({ reason }: RawNativeFile) => Number(reason.code === 'manual');
  return (
    skills
      .filter(({ file }) => ['loaded', 'lazy'].includes(file.status) && !off.includes(file.name))
      // The first copy is the one kept, and a manual one keeps the skill manual.
      .sort((a, b) => isManual(b.file) - isManual(a.file))
      .flatMap(({ one, file }) => {
        const level = levelIn(context, one, file);
        return level ? proposeSkill(context, file.path, level) : [];
      })
      .sort((a, b) => Number(a.forProject) - Number(b.forProject))
  );
}

function rankOf({ entry }: ImportProposal): number {
  const source = 'fillsGap' in entry ? entry.fillsGap : undefined;
  return source ? GAP_SOURCES.indexOf(source) : GAP_SOURCES.length;
}

/** The instructions, rules and skills that the harnesses find at home, at the project's root and in its folders. */
export const proposeFromHarnessFiles: Importer = (context) => {
  const { root, folders, harnesses } = context;
  // No harness finds project files in the file system's root.
  return (root === undefined ? ['/'] : folders).flatMap((cwd) => {
    const surveys = harnesses.map((harness) => survey(context, harness, cwd));
    const instructions = [
      ...surveys.flatMap((one) => instructionsOf(context, one)),
      ...(root === undefined ? [] : cursorRulesIn(context, root, cwd)),
    ];
    // A file that several harnesses read counts for the one whose files fill a gap first.
    return [...instructions.sort((a, b) => rankOf(a) - rankOf(b)), ...skillsOf(context, surveys)];
  });
};
