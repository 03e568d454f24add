import { type Instruction, splitKey } from '@bindery/schema';
import { splitFrontMatter } from '../files/front-matter';
import { expandPath } from '../files/paths';
import { oneLine, readText } from '../files/text';
import { unique } from '../files/values';
import type { CandidateOf } from '../resolve/candidate';
import { alreadyLoaded, omitIfLoaded } from './already-loaded';
import {
  bullet,
  type CompileContext,
  type Compiler,
  needsCopy,
  type Omission,
  omit,
  readProjected,
} from './contribution';
import { folderOf } from './reach';
import { isMostlyIn } from './repeated-text';

/** The harness starts without such an entry, so it must neither block a launch nor repeat what is there. */
export const isBorrowed = ({ unlessLoaded, fillsGap }: Instruction): boolean => Boolean(unlessLoaded ?? fillsGap);

function bodyOf({ host }: CompileContext, path: string | undefined): string | undefined {
  const source = path && readText(host, path);
  return typeof source === 'string' ? splitFrontMatter(source).body : undefined;
}

function omitIfHarnessHasIt(
  context: CompileContext,
  path: string | undefined,
  value: Instruction,
): Omission | undefined {
  if (!isBorrowed(value)) return omitIfLoaded(context, path);
  const text = bodyOf(context, path) ?? value.text ?? '';
  if (value.load !== 'on-demand') return omitIfLoaded(context, path, text, ['loaded', 'truncated']);
  // The harness's own copy of a rule may differ in its front matter, and a little more.
  const rule = context.native.find(
    (file) =>
      file.kind === 'instructions' &&
      file.reason.code === 'paths' &&
      isMostlyIn(text, bodyOf(context, file.path) ?? ''),
  );
  return rule ? alreadyLoaded(rule) : omitIfLoaded(context, path, text, ['loaded', 'truncated', 'lazy']);
}

function labelOf(title: string, { keywords = [], globs = [] }: Instruction): string {
  const occasions = [
    keywords.length && `the task involves ${oneLine(keywords.join(', '))}`,
    globs.length && `you work on ${globs.join(', ')}`,
  ].filter(Boolean);
  return `Instruction ${title}${occasions.length ? `, when ${occasions.join(' or ')}` : ''}`;
}

export const compileInstruction: Compiler<CandidateOf<'instruction'>> = ({ key, id, value }, decision, context) => {
  const path = value.path && expandPath(value.path, context.host.home, context.root);

  // Asked before the file is screened: what Bindery does not send cannot block a launch.
  const loaded = omitIfHarnessHasIt(context, path, value);
  if (loaded) return loaded;
  const read = path ? readProjected(context, key, path, isBorrowed(value)) : (value.text ?? '');
  if (typeof read !== 'string') return read;
  const asAtHome = context.harnessById(value.fillsGap ?? '')?.sentText?.(read);
  const text = (asAtHome ?? (path ? splitFrontMatter(read).body : read)).trim();
  if (!text) return { ...omit('empty', 'its file is empty'), path };

  // "Deploy with scripts/ship" means little unless the model knows which resource it is about.
  const resources = unique(decision.provenance.flatMap(({ via }) => (via ? splitKey(via).id : []))).sort();
  const title = resources.length ? `${id} (about ${resources.join(', ')})` : id;
  const { priority, globs = [], fillsGap } = value;
  const from = { path, belongsTo: folderOf(context, value) };
  if (decision.verdict !== 'deferred' && value.load !== 'on-demand') {
    // Another harness's file may speak of "this folder", or link to its neighbours.
    const heading = fillsGap && value.path ? `${title} (${value.path.replace(/^project:/, '')})` : title;
    return {
      ...from,
      inclusion: 'always',
      remark: fillsGap && `${context.harness.name} has no instructions of its own at this level`,
      fromFile: Boolean(path),
      passage: { section: 'instructions', priority, text: `### ${heading}\n${text}` },
    };
  }

  const label = labelOf(title, value);
  const passage = { section: 'pointers', priority, globs } as const;
  return path && !needsCopy(context, path)
    ? { ...from, inclusion: 'on-demand', readable: path, passage: { ...passage, text: bullet(`${label}: ${path}`) } }
    : { ...from, inclusion: 'on-demand', passage: { ...passage, text: bullet(label), attachment: text } };
};
