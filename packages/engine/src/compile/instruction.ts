import { splitKey } from '@bindery/schema';
import { expandPath } from '../files/paths';
import { unique } from '../files/values';
import type { CandidateOf } from '../resolve/candidate';
import { bullet, type Compiler, omit, readProjected } from './contribution';

export const compileInstruction: Compiler<CandidateOf<'instruction'>> = ({ key, id, value }, decision, context) => {
  const path = value.path && expandPath(value.path, context.host.home, context.root);
  const text = path ? readProjected(context, key, path) : (value.text ?? '').trim();
  if (typeof text !== 'string') return text;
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
  const passage = { section: 'pointers', priority } as const;
  return path
    ? { inclusion: 'on-demand', path, readable: path, passage: { ...passage, text: bullet(`${label}: ${path}`) } }
    : { inclusion: 'on-demand', passage: { ...passage, text: bullet(label), attachment: text } };
};
