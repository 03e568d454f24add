import type { NativeFile } from '@bindery/schema';
import type { Report } from '../checks/report';
import { estimateTokens } from '../compile/tokens';
import { hashOf } from '../files/values';
import type { Harness } from '../harnesses/harness';
import type { Host, SecretSpan } from '../host';
import { findDotenvValues, findSecretsInFile, isDotenv } from '../secrets/dotenv';
import { findValues } from '../secrets/known-values';
import { redact } from '../secrets/redact';
import type { RawNativeFile } from './collector';

const SHORTEST_FRAGMENT = 4;

/** `sent` without its secrets. They are looked for in the whole file, since a cut may leave half of one. */
function hideSecrets(
  host: Host,
  report: Report,
  harness: Harness,
  { path, sent = '', source = sent }: RawNativeFile,
): string {
  const candidates = findSecretsInFile(host, path, source);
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
  return redact(sent, [...findValues(sent, parts), ...halves, ...(isDotenv(host, path) ? findDotenvValues(sent) : [])]);
}

/** Returns how to describe each of `files`, without its secrets. */
export function nativeDescriber(
  host: Host,
  report: Report,
  harness: Harness,
  files: readonly RawNativeFile[],
): (found: RawNativeFile) => NativeFile {
  const clean = (text: string) => redact(text, host.findSecrets(text));
  // A text may have thousands of @names, and one search of all their paths costs far less than one of each.
  const importedPaths = files.filter(({ importedBy }) => importedBy).map(({ path }) => path);
  const mayPathHoldSecret = importedPaths.length > 0 && host.findSecrets(importedPaths.join('\n')).length > 0;
  return (found) => {
    const { sent, source: _source, uncounted: _uncounted, hook: _hook, fingerprint: _print, was, ...shown } = found;
    const content = sent === undefined ? undefined : hideSecrets(host, report, harness, found);
    // A further copy by spreading is slow, and there may be thousands.
    return Object.assign(shown, {
      path: found.importedBy && mayPathHoldSecret ? clean(found.path) : found.path,
      name: found.name && clean(found.name),
      summary: found.summary && clean(found.summary),
      tokens: sent ? estimateTokens(sent) : 0,
      ...(was && { saved: estimateTokens(was.sent ?? '') }),
      digest: content === undefined ? undefined : hashOf(content, 12),
      content,
    });
  };
}
