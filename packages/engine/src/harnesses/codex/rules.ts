import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import { byteLength, compareText } from '../../files/text';
import { unique } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { type CodexConfig, type Layer, UNTRUSTED } from './config';
import { savedWrongly } from './files';
import { allowedPrefixes } from './rule-file';
import { firstBytes } from './text';

const MAX_PREFIXES = 100;
const MAX_BYTES = 5000;
const LABEL = '## Approved command prefixes\nThe following prefix rules have already been approved: ';

const filesOf = ({ host }: NativeFileCollector, layers: readonly Layer[]) =>
  layers
    .flatMap(({ folder }) => (folder === undefined ? [] : join(folder, 'rules')))
    .flatMap((folder) =>
      host
        .list(folder)
        .map((name) => join(folder, name))
        .sort(compareText),
    )
    .filter((path) => path.endsWith('.rules'));

const shortestFirst = (a: string[], b: string[]) =>
  a.length - b.length || byteLength(a.join('')) - byteLength(b.join('')) || compareText(a.join('\0'), b.join('\0'));

const lineOf = (prefix: string[]) => `- [${prefix.map((word) => JSON.stringify(word)).join(', ')}]`;

/** Codex sends one sorted list for all files, so it is counted under the file with the most prefixes. */
export function findRules({ layers, skipped, trust, values }: CodexConfig, findings: NativeFileCollector): void {
  const entry = { kind: 'config', name: 'approved prefixes' } as const;
  // A project marked untrusted has an approval policy of that name by default.
  const policy = values.approval_policy ?? trust;
  const isSent = values.include_permissions_instructions !== false && policy !== 'never' && policy !== 'untrusted';
  const files = filesOf(findings, layers).map((path) => {
    const source = findings.text(path, 'config');
    return { path, source, prefixes: allowedPrefixes(source ?? '') };
  });
  for (const { path, source } of files)
    if (/^\uFEFF|\0/.test(source ?? '')) findings.diagnostics.push(...savedWrongly(findings.host, path).diagnostics);
  const allowing = files.filter(({ prefixes }) => isSent && prefixes?.length);
  const [main] = allowing.toSorted((a, b) => (b.prefixes?.length ?? 0) - (a.prefixes?.length ?? 0));
  const lines = unique(
    allowing
      .flatMap(({ prefixes }) => prefixes ?? [])
      .sort(shortestFirst)
      .map(lineOf),
  );
  const list = firstBytes(lines.slice(0, MAX_PREFIXES).join('\n'), MAX_BYTES);
  const isCut = list !== lines.join('\n');

  for (const file of files) {
    const { path, source, prefixes } = file;
    const listed = (why: string) => ({ ...entry, path, status: 'loaded', reason: reason('settings', why) }) as const;
    if (source === undefined) continue;
    if (file === main)
      findings.add({
        ...listed('the commands that it allows are listed'),
        // Secrets are looked for in the source, which must then hold the whole list.
        source: allowing.length === 1 ? source : undefined,
        sent: LABEL + list + (isCut ? '...\n[Some commands were truncated]' : ''),
        status: isCut ? 'truncated' : 'loaded',
      });
    else if (main && allowing.includes(file)) findings.add(listed(`counted with ${findings.show(main.path)}`));
    else if (isSent && !prefixes)
      findings.add({ ...listed('the commands that it allows are listed'), uncounted: 'its rules are computed' });
    else findings.add(listed('rules, which are not sent'));
  }
  if (main && isCut)
    findings.diagnostics.push(
      diagnostic('native-truncated', {
        message: `Codex lists only ${list.split('\n').length} of your ${lines.length} approved command prefixes. The rest still apply.`,
        fix: 'Remove the rules that you no longer need.',
        location: { path: main.path },
      }),
    );
  for (const path of filesOf(findings, skipped)) findings.add({ ...entry, path, ...UNTRUSTED });
}
