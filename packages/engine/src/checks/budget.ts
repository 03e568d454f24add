import { diagnostic, type Item, type Measurement, type NativeFile, sourceName, type View } from '@bindery/schema';
import { estimateTokens } from '../compile/tokens';
import { withTilde } from '../files/paths';
import type { Host } from '../host';
import type { RawNativeFile } from '../native/collector';
import type { Report } from './report';

const sum = (parts: readonly { tokens: number }[]) => parts.reduce((total, { tokens }) => total + tokens, 0);

/** What every request costs before the prompt, leaving aside the harness's own prompt and tool definitions. */
export function budgetOf(
  host: Host,
  report: Report,
  { items, native, text }: { items: readonly Item[]; native: readonly NativeFile[]; text: string },
  limit: number | undefined,
): Omit<View['budget'], 'servers'> {
  const besideText = items.filter(({ kind, nativeName, measuredAt }) => (kind === 'skill' && nativeName) || measuredAt);
  const projected = estimateTokens(text) + sum(besideText);
  const parts = [
    ...items.map(({ key, tokens }) => ({ origin: 'item' as const, name: key, tokens })),
    ...native.map(({ path, tokens }) => ({ origin: 'native' as const, name: withTilde(path, host.home), tokens })),
    { origin: 'framing' as const, name: 'headings and preamble', tokens: projected - sum(items) },
  ]
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  const total = projected + sum(native);
  if (limit !== undefined && total > limit)
    report.add(
      diagnostic('budget-exceeded', {
        message: `About ${total} tokens are always loaded, and the Profile's tokenBudget is ${limit}.`,
        fix: `Shorten or defer the largest: ${parts
          .slice(0, 3)
          .map(({ name, tokens }) => `${name} (${tokens})`)
          .join(', ')}.`,
      }),
    );
  return { estimated: true, projected, native: sum(native), total, limit: limit ?? null, parts };
}

/** What adds to the request, and has no size yet. */
export function uncountedIn(
  native: readonly RawNativeFile[],
  items: readonly Item[],
  measured: ReadonlyMap<string, Measurement> | undefined,
): NonNullable<View['budget']['uncounted']> {
  const added = items.filter(
    ({ kind, nativeName, target }) => kind === 'tool' && nativeName && !target?.startsWith('already in'),
  );
  return [
    ...native.flatMap((file) =>
      file.uncounted && file.status !== 'ignored' ? { source: sourceName(file), why: file.uncounted } : [],
    ),
    ...added
      .filter(({ key, measuredAt }) => !measuredAt && !measured?.has(key))
      .map(({ key }) => ({ source: key, why: 'its tools and instructions come from the running server' })),
  ];
}
