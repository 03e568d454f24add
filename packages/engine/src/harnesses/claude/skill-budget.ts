import { diagnostic } from '@bindery/schema';
import { asString, asTable, dig, type Table } from '../../files/values';
import { isOn } from '../../files/variables';
import { type RawNativeFile, reason } from '../../native/collector';
import type { Setup } from './setup';

/** The widths of the descriptions of Claude Code's own skills, which are served first. */
const BUNDLED = {
  dataviz: 1436,
  'update-config': 690,
  'keybindings-help': 228,
  'code-review': 1060,
  simplify: 176,
  'fewer-permission-prompts': 163,
  loop: 336,
  'claude-api': 1170,
  'workflow-authoring': 230,
  run: 361,
  'plugin-authoring': 255,
};
/** These come last, and so only their names are sure of a place. */
const BUILT_IN = ['init', 'security-review'];

export const OWN_SKILLS = [...Object.keys(BUNDLED), ...BUILT_IN];

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const asNumber = (value: unknown) => (typeof value === 'number' && value > 0 ? value : undefined);
const widthOf = (text: string) =>
  // Compiling the second pattern takes milliseconds.
  /[^ -~\n]/.test(text)
    ? text.replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu, '..').length
    : text.length;
const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);

export const maxDescriptionIn = (settings: Table): number => asNumber(settings.skillListingMaxDescChars) ?? 1536;

/** In characters: a share of the model's context window. Models up to 4.6 have a smaller one, and longer tokens. */
function budgetOf({ host, model: ofProfile, settings: { values } }: Setup): number {
  const model = ofProfile || host.env.ANTHROPIC_MODEL || (asString(values.model) ?? '');
  const isOlder = /claude-(3|\w+-4(-[0-6])?(?!-?\d\b))/.test(model);
  const isLarge = (!isOlder || model.includes('[1m]')) && !isOn(host, 'CLAUDE_CODE_DISABLE_1M_CONTEXT');
  const window = (isLarge ? 1_000_000 : 200_000) * (isOlder ? 4 : 3);
  const share = asNumber(values.skillListingBudgetFraction) ?? 0.01;
  return Number(host.env.SLASH_COMMAND_TOOL_CHAR_BUDGET) || Math.floor(window * share);
}

/** What Claude Code's own skills take, each with its line break, unless one of the user's replaces it. */
function reservedIn({ host, settings: { values } }: Setup, listed: readonly RawNativeFile[]): number {
  const isOff = values.disableBundledSkills === true || isOn(host, 'CLAUDE_CODE_DISABLE_BUNDLED_SKILLS');
  const lines = [...Object.entries(BUNDLED), ...BUILT_IN.map((name) => [name, 0] as const)]
    .filter(([name]) => !isOff || name === 'plugin-authoring')
    .filter(([name]) => !listed.some((skill) => skill.name === name))
    .map(([name, length]) => {
      const override = dig(values, 'skillOverrides', name) ?? 'on';
      if (override === 'on' && length) return `- ${name}: \n`.length + Math.min(length, maxDescriptionIn(values));
      return override === 'on' || override === 'name-only' ? `- ${name}\n`.length : 0;
    });
  return sum(lines);
}

/** Uses count half as much each week. With no clock here, weeks are counted back from the latest use of any skill. */
function usageScores({ state }: Setup): Map<string | undefined, number> {
  const uses = Object.entries(asTable(state.file.values.skillUsage)).map(([name, use]) => ({
    name,
    count: asNumber(dig(use, 'usageCount')) ?? 0,
    at: asNumber(dig(use, 'lastUsedAt')) ?? 0,
  }));
  const latest = uses.reduce((last, { at }) => Math.max(last, at), 0);
  return new Map(uses.map(({ name, count, at }) => [name, count * Math.max(0.5 ** ((latest - at) / WEEK_MS), 0.1)]));
}

/** Every skill keeps its name. Descriptions are added while they fit, for the most used skills first. */
export function fitToBudget(setup: Setup, skills: readonly RawNativeFile[]): RawNativeFile[] {
  const budget = budgetOf(setup);
  const nameOnly = ({ sent = '' }: RawNativeFile) => sent.replace(/: .*/s, '');
  const scores = usageScores(setup);
  const listed = skills
    .filter(({ sent }) => sent)
    .sort((a, b) => (scores.get(b.name) ?? 0) - (scores.get(a.name) ?? 0));
  let left = budget + 1 - reservedIn(setup, listed) - sum(listed.map((skill) => widthOf(nameOnly(skill)) + 1));
  const shortened = new Set<RawNativeFile>();
  for (const skill of listed) {
    const cost = widthOf(skill.sent ?? '') - widthOf(nameOnly(skill));
    if (cost <= left) left -= cost;
    else if (cost > 0) shortened.add(skill);
  }
  const [first] = shortened;
  if (first)
    setup.findings.diagnostics.push(
      diagnostic('native-truncated', {
        message: `Claude Code lists ${shortened.size} of ${listed.length} skills, not counting its own, without a description, such as ${first.name}, since its list is limited to ${budget.toLocaleString('en')} characters.`,
        fix: 'Switch off skills or plugins that you do not use, shorten descriptions, or raise skillListingBudgetFraction.',
        location: { path: first.path, line: 1 },
      }),
    );
  const why = reason('list-budget', 'only its name is sent, since the list of skills is too long');
  return skills.map((skill) => (shortened.has(skill) ? { ...skill, sent: nameOnly(skill), reason: why } : skill));
}
