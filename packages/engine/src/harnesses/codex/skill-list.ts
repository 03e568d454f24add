import { dirname, relative } from 'node:path';
import { isInside } from '../../files/paths';
import { byteLength } from '../../files/text';
import { dig, type Table, unique } from '../../files/values';
import { contextWindowOf } from './models';
import { tokensOf } from './text';

const MAX_DESCRIPTION = 1024;
const MAX_BUDGET = 10_000;
/** The size of the list's heading when it gives whole paths, and when it has a table of folders instead. */
const HEADING_BYTES = { whole: 451, short: 310 };

export interface ListedSkill {
  readonly name: string;
  readonly description: string;
  readonly path: string;
  readonly root: string;
  /** The place of `root` in the order that Codex searches. */
  readonly rootIndex: number;
  readonly pluginRoot?: string;
}

interface Line {
  /** Undefined if the skill did not fit. */
  readonly text?: string;
  /** The characters of its description that are not sent. */
  readonly lost: number;
}

/** In tokens: 2% of the model's context window, unless the user sets it. */
export function budgetOf(values: Table): number {
  const set = dig(values, 'skills', 'max_context_tokens');
  return typeof set === 'number' ? Math.min(set, MAX_BUDGET) : Math.floor(contextWindowOf(values) / 50);
}

const costOf = (line: string) => tokensOf(byteLength(line) + 1);
const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);

/** Names and paths come first. What is left goes to the descriptions, one character to each in turn. */
function fit(skills: readonly ListedSkill[], locate: (path: string) => string, budget: number): Line[] {
  const rows = skills.map(({ name, description, path }) => {
    const whole = Array.from(description);
    const chars = whole.length > MAX_DESCRIPTION ? [...whole.slice(0, MAX_DESCRIPTION - 3), '.', '.', '.'] : whole;
    const file = `(file: ${locate(path)})`;
    const line = (kept: number) => `- ${name}: ${kept ? `${chars.slice(0, kept).join('')} ` : ''}${file}`;
    return { chars, line, kept: 0, bytes: byteLength(line(0)) + 1 };
  });
  let left = budget - sum(rows.map(({ bytes }) => tokensOf(bytes)));
  let growing = left < 0 ? [] : rows;
  while (growing.length)
    growing = growing.filter((row) => {
      const next = row.chars[row.kept];
      const bytes = row.bytes + byteLength(next ?? '') + Number(row.kept === 0);
      const cost = tokensOf(bytes) - tokensOf(row.bytes);
      if (next === undefined || cost > left) return false;
      left -= cost;
      Object.assign(row, { bytes, kept: row.kept + 1 });
      return true;
    });
  let room = budget;
  return rows.map(({ chars, line, kept, bytes }) => {
    const fits = tokensOf(bytes) <= room;
    if (fits) room -= tokensOf(bytes);
    return { text: fits ? line(kept) : undefined, lost: chars.length - kept };
  });
}

/** Plugins with a single skill share the folder of their marketplace. */
function foldersOf(skills: readonly ListedSkill[]): string[] {
  const byPlugin = (root: string) => skills.filter(({ pluginRoot }) => pluginRoot === root);
  return unique(
    skills
      .toSorted((a, b) => a.rootIndex - b.rootIndex)
      .map(({ root, pluginRoot }) =>
        pluginRoot && byPlugin(pluginRoot).length === 1 ? dirname(dirname(pluginRoot)) : root,
      ),
  );
}

/** Codex writes paths whole, or as `r0/…` with a table of folders, whichever fits more or else costs less. */
export function listSkills(skills: readonly ListedSkill[], budget: number): Line[] {
  const folders = foldersOf(skills).map((path, index) => ({
    path,
    alias: `r${index}`,
    text: `- \`r${index}\` = \`${path}\``,
  }));
  const deepestFirst = folders.toSorted((a, b) => b.path.length - a.path.length);
  const shorten = (path: string) => {
    const folder = deepestFirst.find((one) => isInside(path, one.path));
    return folder ? `${folder.alias}/${relative(folder.path, path)}` : path;
  };
  const tableBytes = HEADING_BYTES.short + sum(folders.map(({ text }) => byteLength(text) + 1));
  const tableCost = Math.max(0, tokensOf(tableBytes) - tokensOf(HEADING_BYTES.whole));
  const [whole, short] = [fit(skills, (path) => path, budget), fit(skills, shorten, budget - tableCost)];
  const gain = (measure: (line: Line) => number) => sum(whole.map(measure)) - sum(short.map(measure));
  const advantage =
    gain(({ text }) => Number(!text)) ||
    gain(({ lost }) => lost) ||
    gain(({ text }) => (text ? costOf(text) : 0)) - tableCost;
  return advantage > 0 && tableCost < budget ? short : whole;
}
