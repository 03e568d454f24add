import {
  asText,
  type KeyedPassage,
  oneLine,
  type Payload,
  render,
  safeName,
  skillPassage,
  type Table,
  withTilde,
} from '@bindery/engine';
import { stringify } from 'yaml';
import type { SyncHost } from './hosts';

export interface RenderedSyncHostFiles {
  /** Files of Bindery's own, by their path in the project. */
  readonly files: Map<string, { head: string; body: string }>;
  /** The block for a shared file. */
  readonly block?: string;
  readonly notes: string[];
}

function head(fields: Table, bareGlobs = false): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      bareGlobs && name === 'globs'
        ? `globs: ${oneLine(asText(value))}\n`
        : stringify({ [name]: value }, { lineWidth: 0 }),
    );
  return lines.length ? `---\n${lines.join('')}---\n` : '';
}

/** The View's text in one host's form. `shared` puts it all into one block. */
export function renderPayloadForSyncHost(
  host: SyncHost,
  payload: Payload,
  { root, home, shared }: { root: string; home: string; shared: boolean },
): RenderedSyncHostFiles {
  const notes = payload.variables.map(({ key }) => `${key} is not synced: only a launch can set a variable.`);
  const files: RenderedSyncHostFiles['files'] = new Map();
  const rules = shared ? undefined : host.rules;
  // A file in the repository may be committed, so its paths should hold in every clone.
  const portable = (text: string) =>
    (host.rules ? text.replaceAll(`${root}/`, '') : text).replaceAll(`${home}/`, withTilde(`${home}/`, home));

  const offered = payload.skills.filter(({ manual }) => !manual);
  for (const { key } of payload.skills.filter(({ manual }) => manual))
    notes.push(`${key} is not synced: only you may invoke it, and a pointer would offer it to the model.`);

  const always = [...payload.passages, ...offered.map(skillPassage)].flatMap((passage): KeyedPassage[] => {
    const { key, text, attachment, globs } = passage;
    const description = portable(text.slice('- '.length));
    const fields =
      attachment !== undefined || globs?.length
        ? rules?.frontMatter({ description, globs: globs?.length ? globs : undefined })
        : undefined;
    if (rules && fields) {
      files.set(`${rules.folder}/bindery-${safeName(key.replace(':', '-'))}${rules.ending}`, {
        head: head(fields, rules.bareGlobs),
        body: `${attachment ?? description}\n`,
      });
      return [];
    }
    if (attachment === undefined) return [passage];
    notes.push(`${key} is always loaded here: ${host.name} has no on-demand rule.`);
    return [{ ...passage, attachment: undefined, text: `${text}:\n${attachment.replace(/^/gm, '  ')}` }];
  });
  const body = render(
    always.map((passage) =>
      ['pointers', 'skills'].includes(passage.section) ? { ...passage, text: portable(passage.text) } : passage,
    ),
    '',
  );
  if (rules && body)
    files.set(`${rules.folder}/bindery${rules.ending}`, { head: head(rules.frontMatter({}) ?? {}), body });
  return { files, block: rules ? undefined : body, notes };
}
