import {
  type Catalog,
  DROPPED_LINE,
  expandPath,
  HARNESSES,
  type Host,
  inherited,
  isRelative,
  type ResolvedProfile,
  sectionsOf,
} from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../../core';
import { vaultPath } from '../files';

/** In the order that the model reads them. */
export const PERSONA_PARTS = {
  soul: { file: 'SOUL.md', heading: 'Your principles' },
  identity: { file: 'IDENTITY.md', heading: 'Your voice' },
  user: { file: 'USER.md', heading: 'Whom you work for' },
} as const;
export type PersonaPart = keyof typeof PERSONA_PARTS;
export const PERSONA_PART_IDS = Object.keys(PERSONA_PARTS) as PersonaPart[];

export interface PersonaFolders {
  /** Where its files are looked for, nearest first. None if the Profile wants no persona. */
  readonly folders: readonly string[];
  /** The Profile that chose it. */
  readonly source?: string;
}

/** A named persona takes the files that it lacks from the default one, so that USER.md is written once. */
export function personaFoldersOf(
  app: Pick<App, 'machine'>,
  catalog: Catalog,
  profile: ResolvedProfile,
): PersonaFolders {
  const { value = 'default', source } = inherited(catalog, profile, 'persona') ?? {};
  const { home } = app.machine;
  const shared = vaultPath(app, 'persona');
  if (value === 'none' || value === 'default') return { source, folders: value === 'none' ? [] : [shared] };
  if (value === 'openclaw') return { source, folders: [join(home, '.openclaw/workspace')] };
  return { source, folders: isRelative(value) ? [join(shared, value), shared] : [expandPath(value, home, '/')] };
}

export const personaFilePath = (host: Host, { folders }: PersonaFolders, part: PersonaPart): string | undefined => {
  const paths = folders.map((folder) => join(folder, PERSONA_PARTS[part].file));
  return paths.find((path) => host.stat(path)) ?? paths[0];
};

function harnessesIn(title: string): string[] {
  const names = title
    .toLowerCase()
    .replace(/^(for|in|on|harness:) |:$/g, '')
    .split(/ *(?:,|\/| and | or ) */);
  const ids = names.flatMap(
    (one) => HARNESSES.find(({ id, name }) => [id, name.toLowerCase()].includes(one))?.id ?? [],
  );
  return ids.length === names.length ? ids : [];
}

/** Drops each section whose heading names other harnesses only. */
export function keepSectionsForHarness(text: string, harness: string): string {
  const lines = text.split('\n');
  for (const { title, line, lastLine } of sectionsOf(text)) {
    const named = harnessesIn(title);
    if (named.length && !named.includes(harness)) lines.fill(DROPPED_LINE, line - 1, lastLine);
  }
  return lines.join('\n');
}

/** Adds a paragraph for every harness: above the first harness-specific section, or else at the end. */
export function withPersonaParagraph(text: string, paragraph: string): string {
  const lines = text.split('\n');
  const at = (sectionsOf(text).find(({ title }) => harnessesIn(title).length)?.line ?? Infinity) - 1;
  const parts = paragraph.startsWith('#')
    ? [text, paragraph]
    : [lines.slice(0, at).join('\n'), paragraph, lines.slice(at).join('\n')];
  return parts
    .map((part) => part.trimEnd())
    .filter(Boolean)
    .join('\n\n');
}
