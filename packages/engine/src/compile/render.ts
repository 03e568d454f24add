import { join } from 'node:path';
import { compareText } from '../files/text';
import { safeName } from '../files/safe-name';
import type { Passage, SkillFolder } from './contribution';

/** In the order that the model reads them. `gap` separates a section's passages. Without a heading, they bring their own. */
export const SECTIONS = {
  roles: { heading: 'Roles', gap: '\n' },
  resources: { heading: 'Resources', gap: '\n\n' },
  facts: { heading: 'Project facts', gap: '\n' },
  notes: { heading: 'Notes for this session', gap: '\n' },
  middle: { heading: '', gap: '\n\n' },
  instructions: { heading: 'Instructions', gap: '\n\n' },
  knowledge: { heading: 'Knowledge', gap: '\n\n' },
  relevant: { heading: 'Likely to matter for this task', gap: '\n' },
  pointers: { heading: 'Read when relevant', gap: '\n' },
  skills: { heading: 'Skills (read the file before using one)', gap: '\n' },
  commands: { heading: 'Commands available', gap: '\n' },
  last: { heading: '', gap: '\n\n' },
};
export type Section = keyof typeof SECTIONS;

export type KeyedPassage = Passage & { readonly key: string };

/** Stands for the run folder in a View, which is compiled before there is one. */
export const RUN_DIR = '/<run>';

export const HEADING = '# Context from Bindery';

const PREAMBLE = `${HEADING}
Instructions here are not permissions: only the harness's own settings allow or forbid an action. Facts are as last verified, not live.`;

export const skillPassage = ({ key, name, description, path }: SkillFolder & { key: string }): KeyedPassage => ({
  key,
  section: 'skills',
  text: `- ${name}: ${description} (${join(path, 'SKILL.md')})`,
});

const ATTACHMENTS = 'on-demand/';

export const attachmentPath = (key: string): string => `${ATTACHMENTS}${safeName(key.replace(':', '-'))}.md`;

export const isAttachment = ({ path }: { readonly path: string }): boolean => path.startsWith(ATTACHMENTS);

export const passageText = ({ key, text, attachment }: KeyedPassage, runDir: string): string =>
  attachment === undefined ? text : `${text}: ${join(runDir, attachmentPath(key))}`;

export function renderSections(passages: readonly KeyedPassage[], runDir: string): string[] {
  const ordered = [...passages].sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0) || compareText(a.key, b.key));
  return Object.entries(SECTIONS).flatMap(([section, { heading, gap }]) => {
    const texts = ordered
      .filter((passage) => passage.section === section)
      .map((passage) => passageText(passage, runDir));
    return texts.length ? [...(heading ? [`## ${heading}`] : []), ...texts].join(gap) : [];
  });
}

/** The text that the model gets. It is empty when there is nothing to say. */
export function render(passages: readonly KeyedPassage[], runDir: string): string {
  const sections = renderSections(passages, runDir);
  return sections.length ? `${[PREAMBLE, ...sections].join('\n\n')}\n` : '';
}
