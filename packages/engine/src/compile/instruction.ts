import { type Instruction, splitKey } from '@bindery/schema';
import { splitFrontMatter } from '../files/front-matter';
import { expandPath } from '../files/paths';
import { readText } from '../files/text';
import { unique } from '../files/values';
import type { CandidateOf } from '../resolve/candidate';
import { omitIfLoaded } from './already-loaded';
import { bullet, type CompileContext, type Compiler, needsCopy, omit, readProjected } from './contribution';

function unscreenedText({ host }: CompileContext, path: string | undefined, { text }: Instruction): string | undefined {
  const source = path && readText(host, path);
  return typeof source === 'string' ? splitFrontMatter(source).body : text;
}

export const compileInstruction: Compiler<CandidateOf<'instruction'>> = ({ key, id, value }, decision, context) => {
  const path = value.path && expandPath(value.path, context.host.home, context.root);

  // Asked before the file is screened: what Bindery does not send cannot block a launch.
  const loaded = omitIfLoaded(context, path, value.unlessLoaded ? unscreenedText(context, path, value) : undefined);
  if (loaded) return loaded;
  const read = path ? readProjected(context, key, path) : (value.text ?? '');
  if (typeof read !== 'string') return read;
  const text = (path ? splitFrontMatter(read).body : read).trim();
  if (!text) return { ...omit('empty', 'its file is empty'), path };

  // "Deploy with scripts/ship" means little unless the model knows which resource it is about.
  const resources = unique(decision.provenance.flatMap(({ via }) => (via ? splitKey(via).id : []))).sort();
  const title = resources.length ? `${id} (about ${resources.join(', ')})` : id;
  const { priority, keywords = [], globs = [] } = value;
  if (decision.verdict !== 'deferred' && value.load !== 'on-demand')
    return {
      inclusion: 'always',
      path,
      fromFile: Boolean(path),
      passage: { section: 'instructions', priority, text: `### ${title}\n${text}` },
    };

  const occasions = [
    keywords.length && `the task involves ${keywords.join(', ')}`,
    globs.length && `you work on ${globs.join(', ')}`,
  ].filter(Boolean);
  const label = `Instruction ${title}${occasions.length ? `, when ${occasions.join(' or ')}` : ''}`;
  const passage = { section: 'pointers', priority, globs } as const;
  return path && !needsCopy(context, path)
    ? { inclusion: 'on-demand', path, readable: path, passage: { ...passage, text: bullet(`${label}: ${path}`) } }
    : { inclusion: 'on-demand', path, passage: { ...passage, text: bullet(label), attachment: text } };
};
