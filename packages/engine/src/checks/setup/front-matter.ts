import { type Diagnostic, diagnostic, formatNumber } from '@bindery/schema';
import { basename } from 'node:path';
import { type FrontMatter, splitFrontMatter } from '../../files/front-matter';
import { oneLine } from '../../files/text';
import { asString } from '../../files/values';
import type { RawNativeFile } from '../../native/collector';
import { placeOf, type SetupContext, textOf } from './context';

/** From the Agent Skills specification. */
const LIMITS = { name: 64, description: 1024 };
/** The first pattern only spares most runs the milliseconds that compiling the second takes. */
const isSkillName = (name: string) =>
  /^[a-z\d]+(-[a-z\d]+)*$/.test(name) || /^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u.test(name);
const QUOTE = 'Put the whole value in quotes, or indent it below "description: >-".';

interface Header extends FrontMatter {
  /** The front matter's lines, with its two rules. */
  readonly lines: readonly string[];
}

interface Fault {
  readonly line: number;
  /** Completes "FILE:LINE …". */
  readonly problem: string;
  readonly fix: string;
  readonly isMinor?: boolean;
}

const lineOf = ({ lines }: Header, field: string) => lines.findIndex((line) => line.startsWith(`${field}:`)) + 1;

/** The start of a line, up to any character that a harness may escape. */
const openingOf = (line: string) => /^[^"'\\<>&]{0,30}/.exec(oneLine(line))?.[0] ?? '';

/** Where the description that the model gets is less than the one written. */
function cutDescription(header: Header, { sent }: RawNativeFile, harness: string): Fault | undefined {
  const first = lineOf(header, 'description');
  const start = header.lines[first - 1]?.slice('description:'.length).trim() ?? '';
  if (!first || /^["'|>]/.test(start)) return undefined;
  const rest = header.lines.slice(first);
  const end = rest.findIndex((line) => /^([\w-]+:(\s|$)|---|#)/.test(line));
  const written = [` ${start}`, ...rest.slice(0, end)];
  if (header.state === 'valid') {
    // After a full stop or a wide gap, "# " starts a comment that was meant.
    const index = written.findIndex((line) => /[ \t]#[^\s#]|[^\s.!?] #+ \S/.test(line));
    const problem = 'has " #" in its description, so YAML drops the rest as a comment';
    // Codex sends no descriptions unless it is told to, so there nothing is lost.
    const isMinor = sent !== undefined && !oneLine(sent).includes(openingOf(asString(header.fields.description) ?? ''));
    return index < 0 ? undefined : { line: first + index, problem, fix: QUOTE, isMinor };
  }
  // A list of names alone says nothing of how the description was read.
  if (sent === undefined || /^- [^:]*:?$/.test(sent)) return undefined;
  const index = written.findIndex((line) => !oneLine(sent).includes(openingOf(line)));
  const problem = `is not valid YAML, so ${harness} drops ${index ? 'the rest of ' : ''}the description`;
  return index < 0 ? undefined : { line: first + index, problem, fix: QUOTE };
}

function beyondSpecification(header: Header): Fault[] {
  const faults: Fault[] = [];
  for (const [field, limit] of Object.entries(LIMITS)) {
    const { length } = Array.from(asString(header.fields[field])?.trim() ?? '');
    if (length > limit)
      faults.push({
        line: lineOf(header, field) || 1,
        problem: `has a ${field} of ${formatNumber(length)} characters. Agent Skills allows ${formatNumber(limit)}, and Copilot CLI drops a skill with more`,
        fix:
          field === 'name'
            ? 'Shorten it.'
            : 'Keep what the skill does and when to use it, and move the rest to the body.',
      });
  }
  const name = asString(header.fields.name);
  if (header.state !== 'loose' && !(name && isSkillName(name)))
    faults.push({
      line: lineOf(header, 'name') || 1,
      problem: name
        ? 'has a name that Agent Skills does not allow'
        : 'starts a skill that has no name, so OpenCode drops it',
      fix: 'Name it as its folder is named, in lower-case letters, digits and single hyphens.',
      isMinor: true,
    });
  return faults;
}

/** A plugin's files are left out, since they are not the user's to mend. */
export const checkFrontMatter = ({ host, harness, found }: SetupContext): Diagnostic[] =>
  found
    .filter(({ kind, path }) => (kind === 'skill' || kind === 'subagent') && path.endsWith('.md'))
    .filter(({ plugin, status }) => !plugin && status !== 'ignored' && status !== 'shadowed')
    .flatMap((file) => {
      const { path } = file;
      const text = textOf(host, path);
      const split = splitFrontMatter(text);
      const header = { ...split, lines: text.slice(0, text.length - split.body.length).split('\n') };
      const raise = (code: Diagnostic['code'], { line, problem, fix, isMinor }: Fault): Diagnostic => ({
        ...diagnostic(code, { message: `${placeOf(host, path, line)} ${problem}.`, fix, location: { path, line } }),
        ...(isMinor && { severity: 'info' }),
      });
      const cut = cutDescription(header, file, harness.name);
      const faults = basename(path) === 'SKILL.md' ? beyondSpecification(header) : [];
      return [
        ...(cut ? [raise('description-cut', cut)] : []),
        ...faults.map((fault) => raise('skill-nonstandard', fault)),
      ];
    });
