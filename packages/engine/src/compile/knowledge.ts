import { diagnostic, type Knowledge } from '@bindery/schema';
import { relative } from 'node:path';
import { headingsOf } from '../files/markdown';
import { expandPath, followLinks, isInside } from '../files/paths';
import { oneLine, readText } from '../files/text';
import { isDocument, walkFiles } from '../files/walk';
import type { CandidateOf } from '../resolve/candidate';
import { isDotenv } from '../secrets/dotenv';
import { REDACTED } from '../secrets/redact';
import {
  bullet,
  type CompileContext,
  type CompiledItem,
  type Compiler,
  needsCopy,
  omit,
  omitUnreadable,
  readProjected,
} from './contribution';

const SUMMARY_LINES = 30;
const MAX_INLINED_FILES = 200;

function remoteAddress({ uri, mcpResource = '' }: Knowledge): string {
  if (uri) return uri;
  return typeof mcpResource === 'string'
    ? `MCP resource ${mcpResource}`
    : `MCP resource ${mcpResource.uri} on ${mcpResource.server}`;
}

/** A file's headings, or a folder's documents with their titles. */
function outline(
  { host, report }: CompileContext,
  item: string,
  path: string,
  files: readonly string[] | undefined,
): string[] {
  const headings = (file: string, most: number) => {
    // A comment in a .env file looks like a heading, and may be an old value.
    const text = isDotenv(host, file) ? '' : readText(host, file);
    return headingsOf(typeof text === 'string' ? text : '')
      .slice(0, most)
      .map(({ title, line }) => report.screen(title, { path: file, item, firstLine: line }));
  };
  const lines = files
    ? files.map((file, index) => [relative(path, file), ...(index < SUMMARY_LINES ? headings(file, 1) : [])].join(': '))
    : headings(path, SUMMARY_LINES + 1);
  return lines.length > SUMMARY_LINES ? [...lines.slice(0, SUMMARY_LINES), 'and more'] : lines;
}

function inline(
  context: CompileContext,
  item: string,
  label: string,
  path: string,
  files: readonly string[] | undefined,
): CompiledItem {
  if (files && files.length > MAX_INLINED_FILES) {
    const message = `${item} has more than ${MAX_INLINED_FILES} documents to send with every request.`;
    context.report.add(
      diagnostic('projection-too-large', { item, message, fix: 'Set its load to summary or on-demand.' }),
    );
    return { ...omit('projection-too-large', 'too many documents to send whole'), path };
  }
  const texts = (files ?? [path]).map((file) => ({ file, text: readProjected(context, item, file) }));
  const parts = texts.flatMap(({ file, text }) =>
    typeof text === 'string' && text ? `### ${label} (${file})\n${text}` : [],
  );
  const failure = texts.map(({ text }) => text).find((text) => typeof text !== 'string');
  if (!parts.length) return failure ?? { ...omit('empty', 'it holds no text'), path };
  return { inclusion: 'always', path, fromFile: true, passage: { section: 'knowledge', text: parts.join('\n\n') } };
}

export const compileKnowledge: Compiler<CandidateOf<'knowledge'>> = (
  { key, id, value },
  { verdict, provenance },
  context,
) => {
  if (value.load === 'never') return omit('load-never', 'its load policy is never');
  const load = verdict === 'deferred' ? 'on-demand' : (value.load ?? 'on-demand');
  const label = oneLine(value.description ?? '') || id;
  if (value.path === undefined) {
    const remark = load === 'on-demand' ? undefined : 'only a pointer, since Bindery fetches nothing';
    return {
      inclusion: 'on-demand',
      remark,
      passage: { section: 'pointers', text: bullet(`${label}: ${remoteAddress(value)}`) },
    };
  }

  const { host, root } = context;
  const path = expandPath(value.path, host.home, root);
  const kind = host.stat(path)?.kind;
  if (!kind) return omitUnreadable(context, key, path, { problem: 'missing', detail: 'does not exist' });
  if (kind === 'other')
    return omitUnreadable(context, key, path, { problem: 'unreadable', detail: 'is neither a file nor a folder' });
  // A pointer would invite the agent to read the file, and search would index it.
  if (kind === 'file' && isDotenv(host, path)) {
    const text = readProjected(context, key, path);
    if (typeof text !== 'string') return text;
    if (text.includes(REDACTED)) return { ...omit('secret-found', 'the values in a .env file are secret'), path };
  }
  if (kind === 'file' && load !== 'always' && needsCopy(context, path)) {
    const attachment = readProjected(context, key, path);
    return typeof attachment === 'string'
      ? {
          inclusion: 'on-demand',
          path,
          remark: 'as a copy',
          passage: { section: 'pointers', text: bullet(label), attachment },
        }
      : attachment;
  }
  const pointer = `${label}: ${path}`;
  if (load === 'on-demand')
    return { inclusion: 'on-demand', path, readable: path, passage: { section: 'pointers', text: bullet(pointer) } };

  // An entry from someone else must not reach out of its folder through a link that no approval has seen.
  const confined = provenance.some(({ layer, action }) => layer !== 'user' && action === 'declared');
  const bounds = confined ? followLinks(host, path) : undefined;
  const mayRead = (file: string) => bounds === undefined || isInside(host.realpath(file) ?? '', bounds);
  const files =
    kind === 'directory' ? walkFiles(host, path, isDocument, MAX_INLINED_FILES + 1).filter(mayRead) : undefined;
  if (load === 'always') return inline(context, key, label, path, files);
  const text = bullet([pointer, ...outline(context, key, path, files).map(bullet)].join('\n'));
  return {
    inclusion: 'on-demand',
    remark: 'with an outline',
    path,
    readable: path,
    fromFile: true,
    passage: { section: 'pointers', text },
  };
};
