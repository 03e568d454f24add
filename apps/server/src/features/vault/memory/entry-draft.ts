// The file and the catalog entry that a note becomes.
import { oneLine, safeName, unique, withTilde } from '@bindery/engine';
import { dirname } from 'node:path';
import type { App } from '../../../core';
import { vaultPath } from '../files';
import { withFrontMatter } from '../front-matter';
import { significantWordsOf } from '../words';
import type { Note } from './schema';

export const PROMOTION_TARGET_LISTS = ['knowledge', 'instructions', 'skills'] as const;
export type PromotionTargetList = (typeof PROMOTION_TARGET_LISTS)[number];

const MAX_NAME_LENGTH = 48;

/** An id may be in any script, but harnesses take only ASCII in a skill's name. */
function entryNameFrom(wanted: string, list: PromotionTargetList): string {
  const name = wanted
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-');
  return name && name.length <= MAX_NAME_LENGTH && list !== 'skills' ? name : safeName(wanted).replaceAll('_', '-');
}

export function draftEntryFromNote(
  app: Pick<App, 'machine'>,
  { text, id, tags, scope }: Note,
  list: PromotionTargetList,
  wanted: string,
  keywords = tags.length ? tags : unique(significantWordsOf(text)).slice(0, 3),
) {
  const name = entryNameFrom(wanted, list);
  const description = oneLine(text).slice(0, 200);
  const isSkill = list === 'skills';
  const path = isSkill
    ? vaultPath(app, 'skills', name, 'SKILL.md')
    : vaultPath(app, list === 'knowledge' ? 'knowledge' : 'directives', `${name}.md`);
  const body = isSkill
    ? `# ${name}\n\n## Steps\n\n${text}\n\n<!-- Add when to use this, and how to tell that it worked. -->`
    : text;
  /** What the entry and the file's front matter take from the note, and a correction therefore changes. */
  const derived = {
    entry: { knowledge: { description }, instructions: { keywords }, skills: {} }[list],
    file: isSkill ? { description } : { tags, sources: [`note:${id}`] },
  };
  const entry = {
    id: name,
    path: withTilde(isSkill ? dirname(path) : path, app.machine.home),
    ...(list === 'instructions' && { load: 'on-demand' }),
    ...derived.entry,
    global: scope === 'user' || undefined,
  };
  const fields = isSkill
    ? { name, ...derived.file }
    : { type: 'distilled', ...derived.file, created: app.machine.now().toISOString() };
  return { path, entry, body, derived, text: withFrontMatter(fields, body) };
}

export type EntryDraftedFromNote = ReturnType<typeof draftEntryFromNote>;
