import { diagnostic, type NativeFile } from '@bindery/schema';
import { basename, join } from 'node:path';
import type { Report } from '../checks/report';
import { estimateTokens } from '../compile/tokens';
import { findCheckout } from '../files/git';
import { foldersDown, withTilde } from '../files/paths';
import { hashOf } from '../files/values';
import type { Harness } from '../harnesses/harness';
import type { Host, SecretSpan } from '../host';
import { findValues } from '../secrets/in-text';
import { redact } from '../secrets/redact';
import { Findings, type Found, type NativeContext, reason } from './found';

/** What people write for one harness and expect another to read. */
const WELL_KNOWN = [
  'AGENTS.md',
  'AGENTS.override.md',
  'CLAUDE.md',
  'CLAUDE.local.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.cursorrules',
  '.github/copilot-instructions.md',
];
const SHORTEST_FRAGMENT = 4;

/** Everything that `harness` finds by itself in this folder, and the instruction files there that it never looks for. */
export function findNative(
  harness: Harness,
  context: NativeContext,

  report: Report,
): Found[] {
  const { host, cwd } = context;
  const findings = new Findings(host);
  harness.native(context, findings);
  const listed = new Set(findings.files.map(({ path }) => host.realpath(path)));
  for (const folder of foldersDown(findCheckout(host, cwd)?.root ?? cwd, cwd))
    for (const path of WELL_KNOWN.map((name) => join(folder, name)))
      if (host.stat(path) && !listed.has(host.realpath(path)))
        findings.skip(path, 'ignored', reason('not-read', `${harness.name} does not read this file`));

  report.add(...findings.diagnostics);
  for (const { path, kind, status, reason: why, cut, sent } of findings.files) {
    const shown = withTilde(path, host.home);
    if (status === 'shadowed' && kind === 'instructions')
      report.add(
        diagnostic('native-shadowed', {
          message: `${harness.name} does not load ${shown}: it is ${why.message}.`,
          fix: 'If both should apply, merge them, or link one to the other.',
          location: { path },
        }),
      );
    if (cut)
      report.add(
        diagnostic('native-truncated', {
          message: `${harness.name} ${sent ? `drops ${shown} from line ${cut.line} on` : `drops all of ${shown}`}: ${why.message}.`,
          fix: cut.fix,
          location: { path, line: cut.line },
        }),
      );
    if (sent?.includes('\0'))
      report.add(
        diagnostic('file-unreadable', {
          message: `${shown} seems to be UTF-16, which ${harness.name} sends garbled.`,
          fix: 'Save it as UTF-8.',
          location: { path },
        }),
      );
  }
  return findings.files;
}

const SWITCHED_OFF = {
  status: 'ignored',
  reason: reason('excluded', 'switched off for this launch, since the Profile excludes it'),
} as const;

export const withServersOff = (files: readonly Found[], names: readonly string[]): Found[] =>
  files.map((file) =>
    file.kind === 'mcp' && file.status === 'loaded' && names.includes(file.name ?? '')
      ? { ...file, ...SWITCHED_OFF }
      : file,
  );

/** In a .env file every value counts as a secret. */
const dotenvValues = (text: string): SecretSpan[] =>
  [...text.matchAll(/^([ \t]*(?:export +)?[\w.-]+[ \t]*=[ \t]*)("[^"]*"|'[^']*'|\S.*)/gm)].map(
    ({ index, 0: line, 1: name = '' }) => ({
      rule: 'value in a .env file',
      start: index + name.length,
      end: index + line.length,
    }),
  );

/** `sent` without its secrets. They are looked for in the whole file, since a cut may leave half of one. */
function hideSecrets(host: Host, report: Report, harness: Harness, { path, sent = '', source = sent }: Found): string {
  const isDotenv = /^\.env(\.|$)|\.env$/.test(basename(path));
  const candidates = [...host.findSecrets(source), ...(isDotenv ? dotenvValues(source) : [])];
  const isSent = ({ start, end }: SecretSpan) =>
    sent.includes(source.slice(start, Math.min(end, start + SHORTEST_FRAGMENT)));
  const secrets = report
    .secretsIn(source, candidates.filter(isSent), { path, sentBy: harness.name })
    .map(({ start, end }) => source.slice(start, end));
  // Harnesses may re-indent or quote a file's lines, so each line of a secret is looked for alone.
  const parts = secrets.flatMap((secret) => secret.split(/\r?\n/)).filter((part) => part.length >= SHORTEST_FRAGMENT);
  const body = sent.replace(/\uFFFD$/, '');
  const halves = parts.flatMap((part) => {
    const start = body.lastIndexOf(part.slice(0, SHORTEST_FRAGMENT));
    return start >= 0 && part.startsWith(body.slice(start)) ? { rule: 'cut', start, end: sent.length } : [];
  });
  return redact(sent, [...findValues(sent, parts), ...halves, ...(isDotenv ? dotenvValues(sent) : [])]);
}

export function describeNative(host: Host, report: Report, harness: Harness, found: Found): NativeFile {
  const { sent, source: _source, ...shown } = found;
  const content = sent === undefined ? undefined : hideSecrets(host, report, harness, found);
  const clean = (text: string) => redact(text, host.findSecrets(text));
  return {
    ...shown,
    path: found.importedBy ? clean(found.path) : found.path,
    name: found.name && clean(found.name),
    summary: found.summary && clean(found.summary),
    tokens: estimateTokens(sent ?? ''),
    digest: content === undefined ? undefined : hashOf(content, 12),
    content,
  };
}
