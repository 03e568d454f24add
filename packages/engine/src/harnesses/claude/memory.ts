import { join } from 'node:path';
import { findCheckout } from '../../files/git';
import { expandPath } from '../../files/paths';
import { asString, type Table } from '../../files/values';
import { type Findings, type NativeContext, reason } from '../../native/found';
import { claudeHome } from './home';
import { parseInstructions } from './markdown';

const MAX_LINES = 200;
const MAX_CHARACTERS = 25_000;

export function findAutoMemory({ host, cwd }: NativeContext, settings: Table, findings: Findings): void {
  const slug = (findCheckout(host, cwd)?.main ?? cwd).replace(/[^a-zA-Z\d]/g, '-');
  const folder = asString(settings.autoMemoryDirectory) ?? join(claudeHome(host), 'projects', slug, 'memory');
  const path = join(expandPath(folder, host.home, cwd), 'MEMORY.md');
  if (settings.autoMemoryEnabled === false || /^(1|true)$/i.test(host.env.CLAUDE_CODE_DISABLE_AUTO_MEMORY ?? ''))
    return findings.skip(path, 'ignored', reason('disabled', 'auto memory is switched off'));
  const source = findings.text(path);
  const { text } = parseInstructions(source ?? '');
  if (!text) return;

  let kept = text.split('\n').slice(0, MAX_LINES).join('\n');
  if (kept.length > MAX_CHARACTERS)
    kept = kept.slice(0, Math.max(kept.lastIndexOf('\n', MAX_CHARACTERS), 0) || MAX_CHARACTERS);
  const sent = kept
    .split('\n')
    .map((line) => `> ${line}`)
    .join('\n');
  if (kept === text)
    return findings.add({ path, source, sent, status: 'loaded', reason: reason('memory', 'auto memory') });
  const size = (part: string) => new TextEncoder().encode(part).length;
  const lostLines = text.slice(kept.length).split('\n').length - 1;
  const line = (source ?? '').trimEnd().split('\n').length - Math.max(lostLines - 1, 0);
  findings.add({
    path,
    source,
    sent,
    status: 'truncated',
    reason: reason('too-long', `auto memory is limited to ${MAX_LINES} lines and 25,000 characters`),
    cut: {
      line,
      sentBytes: size(kept),
      lostBytes: size(text) - size(kept),
      fix: 'Move detail into topic files beside it.',
    },
  });
}
