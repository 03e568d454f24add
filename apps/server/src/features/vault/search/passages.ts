import { asString, hashOf, type MarkdownSection, sectionsOf, splitFrontMatter, type Table } from '@bindery/engine';
import { basename } from 'node:path';
import { bodyBelowFrontMatter, parseFrontMatterDate, parseFrontMatterTags } from '../front-matter';

const PASSAGE_CHARACTERS = 600;

export interface SearchPassage {
  readonly line: number;
  readonly headings: readonly string[];
  text: string;
}

/** Names a passage by its text, so that it is found again after lines were added above it. */
export const passageIdOf = (text: string): string => hashOf(text, 8);

/** Paragraphs, each under the headings above it. A long one is cut. */
function passagesOf(text: string, sections: readonly MarkdownSection[]): SearchPassage[] {
  const { body, firstLine } = bodyBelowFrontMatter(text);
  const byLine = new Map(sections.map((section) => [section.line, section]));
  const passages: SearchPassage[] = [];
  let headings: SearchPassage['headings'] = [];
  let open: SearchPassage | undefined;
  body.split('\n').forEach((content, index) => {
    const line = firstLine + index;
    const heading = byLine.get(line);
    if (heading) headings = heading.titles;
    if (heading || !content.trim() || (open?.text.length ?? 0) + content.length > PASSAGE_CHARACTERS) open = undefined;
    if (heading || !content.trim()) return;
    if (open) open.text += `\n${content}`;
    else
      for (const piece of content.match(/.{1,600}(?:[\s。；]|$)|.{1,600}/gsu) ?? [])
        passages.push((open = { line, headings, text: piece }));
  });
  return passages.length ? passages : [{ line: firstLine, headings: sections.map(({ title }) => title), text: '' }];
}

/** The time from which a note is no longer found. The empty text sorts before every time. */
function hiddenFrom({ authoritative, status, expires }: Table): string | undefined {
  if (authoritative !== false) return undefined;
  return status === 'superseded' ? '' : asString(expires);
}

export function splitDocumentIntoPassages(name: string, text: string, changed: Date) {
  const { fields, body } = splitFrontMatter(text);
  // Most notes have no line that could be a heading, and need no parsing.
  const sections = /^[ \u00a0]{0,3}[#=-]/m.test(body) ? sectionsOf(text) : [];
  return {
    title: (asString(fields.title) ?? sections[0]?.title ?? basename(name).replace(/\.\w+$/, '')).slice(0, 200),
    type: asString(fields.type) ?? 'document',
    tags: parseFrontMatterTags(fields),
    date: parseFrontMatterDate(fields.date ?? fields.created) ?? changed.toISOString().slice(0, 10),
    lapses: hiddenFrom(fields),
    passages: passagesOf(text, sections),
  };
}
