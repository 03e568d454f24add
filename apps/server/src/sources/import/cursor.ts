import { asString, asText, oneLine, walkFiles } from '@bindery/engine';
import type { Instruction } from '@bindery/schema';
import { basename, join, relative } from 'node:path';
import type { ImportContext, ImportProposal } from './proposal';
import { entryIdFromParts, idPartFromFileName, proposeInstructionFile, readTextOrNoteProblem } from './propose';
import { parseRuleGlobs, parseRuleFrontMatter } from './rule-fields';

/** How Cursor applies a rule. Undefined for one that waits until the user mentions it. */
function loadingOf(text: string, folder: string, always: Partial<Instruction>): Partial<Instruction> | undefined {
  const fields = parseRuleFrontMatter(text);
  const globs = parseRuleGlobs(fields.globs, folder);
  const description = oneLine(asString(fields.description) ?? '');
  if (asText(fields.alwaysApply) === 'true') return always;
  if (globs.length) return { load: 'on-demand', globs };
  return description ? { load: 'on-demand', keywords: [description] } : undefined;
}

export function cursorRulesIn(context: ImportContext, root: string, cwd: string): ImportProposal[] {
  const folder = relative(root, cwd);
  const always = context.all ? {} : { fillsGap: 'cursor' };
  const propose = (path: string, loading: Partial<Instruction>) => {
    const id = entryIdFromParts(
      basename(root),
      folder,
      basename(path) === '.cursorrules' ? 'cursorrules' : idPartFromFileName(path, 'cursor'),
    );
    // A rule with globs applies wherever the launch starts, so it is not limited to its folder.
    return proposeInstructionFile(
      context,
      id,
      path,
      { forProject: true, folder: loading.globs ? '' : folder },
      loading,
    );
  };
  const rules = walkFiles(context.host, join(cwd, '.cursor/rules'), (name) => name.endsWith('.mdc'), Infinity);
  return [
    ...propose(join(cwd, '.cursorrules'), always),
    ...rules.flatMap((path) => {
      const loading = loadingOf(readTextOrNoteProblem(context, path) ?? '', folder, always);
      return loading ? propose(path, loading) : [];
    }),
  ];
}
