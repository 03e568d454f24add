// Phrases that the terminal and the dashboard share.
import type { Diagnostic } from '../diagnostic';
import type { Launch } from '../launch';
import type { ImportEffect } from '../onboarding';
import type { RequestBalance } from '../probe';
import type { Step } from '../provenance';
import type { Support, View } from '../view';

// toLocaleString would load the locale data, which takes longer than a whole explain.
export const formatNumber = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${formatNumber(count)} ${count === 1 ? noun : nouns}`;

export const signed = (count: number): string => `${count > 0 ? '+' : ''}${formatNumber(count)}`;

export function problemCount(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).map(
    (level) => [diagnostics.filter(({ severity }) => severity === level).length, level] as const,
  );
  return counts.flatMap(([count, level]) => (count ? plural(count, level) : [])).join(' and ') || 'no problems';
}

/** As in "5 items and 1 native file, about 300 tokens". */
/** The servers that only `measure` has sized. A harness may load their tools on demand, so they are not in the total. */
export const measuredApart = ({ items, budget }: Pick<View, 'items' | 'budget'>): { key: string; tokens: number }[] =>
  budget.servers
    .filter(({ key }) => !items.find((item) => item.key === key)?.measuredAt)
    .flatMap(({ key, measured }) => (measured ? { key, tokens: measured.tokens } : []));

export function describeSize({ items, native, budget }: View): string {
  const included = items.filter(({ inclusion }) => inclusion !== 'omitted').length;
  const files = native.filter(({ tokens }) => tokens > 0).length;
  const uncounted = budget.uncounted?.length ? `, and ${plural(budget.uncounted.length, 'source')} not counted` : '';
  const measured = measuredApart({ items, budget }).reduce((sum, { tokens }) => sum + tokens, 0);
  const servers = measured ? `, up to ${formatNumber(measured)} more for servers` : '';
  const limit = budget.limit ? ` of ${formatNumber(budget.limit)}` : '';
  return `${plural(included, 'item')} and ${plural(files, 'native file')}, about ${plural(budget.total, 'token')}${limit}${servers}${uncounted}`;
}

/** How many omitted entries a View counts without listing them. */
export const unlistedIn = ({ items, omitted }: View): number =>
  omitted.reduce((sum, { count }) => sum + count, 0) - items.filter(({ inclusion }) => inclusion === 'omitted').length;

const NAMED_DIFFERENCES = 5;

function differenceNotices({ id, differences }: Launch) {
  return [false, true].flatMap((delivered) => {
    const names = (differences ?? [])
      .filter((difference) => difference.delivered === delivered)
      .map(({ kind, name, key }) => key ?? (kind === 'instructions' ? name : `${kind} ${name}`));
    const more = names.length > NAMED_DIFFERENCES ? ` and ${names.length - NAMED_DIFFERENCES} more` : '';
    const list = `${names.slice(0, NAMED_DIFFERENCES).join(', ')}${more}`;
    const message = delivered
      ? `The transcript shows ${list}, which the View did not predict.`
      : `The transcript lacks ${list}, which the View predicted.`;
    const fix = `Run "bindery probe --full" to see the request, or "bindery diff launch:${id} now" for what has changed.`;
    return names.length ? { code: delivered ? 'not-predicted' : 'not-delivered', message, fix } : [];
  });
}

/** What went wrong in a launch, or was refused. */
export function remarksOn(launch: Launch) {
  const { error, notices, denials } = launch;
  return [
    ...(error ? [{ kind: 'error' as const, ...error }] : []),
    ...[...notices, ...differenceNotices(launch)].map((notice) => ({ kind: 'notice' as const, ...notice })),
    ...denials.map(({ tool, subject = '', fix }) => ({ kind: 'denied' as const, message: `${tool} ${subject}`, fix })),
  ];
}

/** What a step did, as in "bound to server-a" or "excluded tag:deploy". */
export function describeStep({ action, detail, field, value, via }: Step): string {
  const assignment = value !== undefined && (action === 'expired' ? `(${value})` : `to ${value}`);
  return [action, field, assignment, detail, !detail && via && `with ${via}`].filter(Boolean).join(' ');
}

/** One word of a POSIX shell command. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

export function commandLine({
  command,
  args = [],
  env = {},
  input = [],
}: {
  command: string;
  args?: readonly string[];
  env?: Record<string, string>;
  input?: readonly string[];
}): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellWord(value)}`);
  const line = [...variables, command, ...args.map(shellWord)].join(' ');
  return [line, ...input.map((sent) => `# stdin: ${sent}`)].join('\n');
}

export const describeSupport = (support: Support): string =>
  Object.entries(support)
    .map(([kind, level]) => `${kind.replace('mcp', 'MCP')}: ${level}`)
    .join(', ');

const GAINED_NOUNS: Record<string, string> = { tool: 'MCP server', knowledge: 'knowledge folder' };

/** As in "2 instructions, 1 skill". */
export function countKinds(items: readonly { key: string }[]): string {
  const kinds = items.map(({ key }) => key.slice(0, key.indexOf(':')));
  return [...new Set(kinds)]
    .map((kind) => plural(kinds.filter((one) => one === kind).length, GAINED_NOUNS[kind] ?? kind))
    .join(', ');
}

export const describeEffect = ({ gains, loses }: ImportEffect): string =>
  [gains.length && `gains ${countKinds(gains)}`, loses.length && `loses ${countKinds(loses)}`]
    .filter(Boolean)
    .join('; ') || 'no change';

/** The effects worth showing: on the installed harnesses, or on all if there is none. */
export const effectsToShow = (effects: readonly ImportEffect[]): readonly ImportEffect[] =>
  effects.some(({ installed }) => installed) ? effects.filter(({ installed }) => installed) : effects;

/** The share is of what the configuration adds, since the harness's own prompt would make any remainder look small. */
export function describeBalance({ tokens, parts, unexplainedTokens }: RequestBalance): string {
  const added = tokens - (parts.find(({ source }) => source === 'harness')?.tokens ?? 0);
  const remainder = unexplainedTokens
    ? `${formatNumber(unexplainedTokens)} (${((100 * unexplainedTokens) / added).toFixed(1)}%) are`
    : 'none is';
  return `The first request has about ${plural(tokens, 'token')}. Your configuration adds ${formatNumber(added)}, of which ${remainder} unexplained.`;
}
