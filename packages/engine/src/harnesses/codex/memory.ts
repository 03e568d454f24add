import { join } from 'node:path';
import { byteLength, lineAt } from '../../files/text';
import { dig } from '../../files/values';
import { EMPTY, type NativeFileCollector, reason } from '../../native/collector';
import { type CodexConfig, setterOf } from './config';
import { firstBytes, trim, withoutMiddle } from './text';

const MAX_BYTES = 10_000;

export function findMemory(config: CodexConfig, findings: NativeFileCollector): void {
  const path = join(config.home, 'memories/memory_summary.md');
  const off =
    (dig(config.values, 'features', 'memories') !== true && 'features.memories is off') ||
    (dig(config.values, 'memories', 'use_memories') === false && 'memories.use_memories = false');
  if (off) return findings.skip(path, 'ignored', reason('disabled', off));
  const source = findings.text(path);
  if (source === undefined) return;
  const text = trim(source);
  if (!text) return findings.add({ path, ...EMPTY });

  findings.add({
    path: setterOf(config, 'features', 'memories')?.path ?? path,
    kind: 'config',
    name: 'features.memories',
    status: 'loaded',
    reason: reason('settings', "adds Codex's own guide to using memory"),
    uncounted: 'Codex sends its own guide to using memory with the summary',
  });
  const lostBytes = byteLength(text) - MAX_BYTES;
  if (lostBytes <= 0)
    return findings.add({ path, source, sent: text, status: 'loaded', reason: reason('memory', "Codex's memory") });
  const head = firstBytes(text, MAX_BYTES / 2);
  findings.add({
    path,
    source,
    sent: withoutMiddle(text, MAX_BYTES),
    status: 'truncated',
    reason: reason('memory', 'only the first and last 5,000 bytes of its memory are sent'),
    cut: {
      line: lineAt(source, source.indexOf(head) + head.length),
      sentBytes: MAX_BYTES,
      lostBytes,
      fix: 'Shorten the summary, and move details to MEMORY.md beside it.',
    },
  });
}
