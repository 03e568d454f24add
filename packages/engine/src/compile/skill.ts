import { diagnostic } from '@bindery/schema';
import { dirname } from 'node:path';
import { skillFileOf } from '../catalog/paths';
import { splitFrontMatter } from '../files/front-matter';
import { expandPath, withTilde } from '../files/paths';
import { oneLine } from '../files/text';
import { asString } from '../files/values';
import type { CandidateOf } from '../resolve/candidate';
import { omitIfLoaded } from './already-loaded';
import { type Compiler, readProjected } from './contribution';

export const compileSkill: Compiler<CandidateOf<'skill'>> = ({ key, id, value }, _, context) => {
  const file = skillFileOf(expandPath(value.path, context.host.home, context.root));
  const path = dirname(file);
  const text = omitIfLoaded(context, file) ?? readProjected(context, key, file);
  if (typeof text !== 'string') return text;

  const { fields } = splitFrontMatter(text);
  const description = oneLine(asString(fields.description) ?? '');
  if (!description)
    context.report.add(
      diagnostic('skill-invalid', {
        item: key,
        message: `${withTilde(file, context.host.home)} has no description, so the model cannot tell when to use it.`,
        fix: 'Start the file with front matter that has a name and a description.',
        location: { path: file, line: 1 },
      }),
    );
  return {
    inclusion: 'on-demand',
    path,
    fromFile: true,
    skill: { path, name: asString(fields.name) ?? id, description },
  };
};
