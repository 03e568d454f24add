// Phrases that the terminal and the dashboard share.
import type { Diagnostic } from '../diagnostic';
import type { LaunchDetails } from '../launch';
import type { Step } from '../provenance';
import type { Support } from '../view';

// toLocaleString would load the locale data, which takes longer than a whole explain.
const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : nouns}`;

export const signed = (count: number): string => `${count > 0 ? '+' : ''}${grouped(count)}`;

export function problemCount(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).map(
    (level) => [diagnostics.filter(({ severity }) => severity === level).length, level] as const,
  );
  return counts.flatMap(([count, level]) => (count ? plural(count, level) : [])).join(' and ') || 'no problems';
}

/** What a step did, as in "bound to server-a" or "excluded tag:deploy". */
export function describeStep({ action, detail, field, value, via }: Step): string {
  const assignment = value !== undefined && (action === 'expired' ? `(${value})` : `to ${value}`);
  return [action, field, assignment, detail, !detail && via && `with ${via}`].filter(Boolean).join(' ');
}

/** One word of a POSIX shell command. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

export const commandLine = ({
  command,
  args = [],
  env = {},
}: {
  command: string;
  args?: readonly string[];
  env?: Record<string, string>;
}): string =>
  [...Object.entries(env).map(([name, value]) => `${name}=${shellWord(value)}`), command, ...args.map(shellWord)].join(
    ' ',
  );

export const describeSupport = (support: Support): string =>
  Object.entries(support)
    .map(([kind, level]) => `${kind.replace('mcp', 'MCP')}: ${level}`)
    .join(', ');

/** What the modules noted about a launch, as labels and sentences. */
export const describeDetails = ({ base, warms, workspace, task }: LaunchDetails): [label: string, text: string][] =>
  Object.entries({
    Base: base && `${base.alias}, ${base.rebuilt.length ? `built because ${base.rebuilt.join(', ')}` : 'reused'}`,
    Task: task,
    'Warm-up': warms && `of the base ${warms}`,
    Workspace: workspace && `${workspace.id} (${workspace.scope}), on the branch ${workspace.branch}`,
  }).flatMap(([label, text]) => (text ? [[label, text] as [string, string]] : []));
