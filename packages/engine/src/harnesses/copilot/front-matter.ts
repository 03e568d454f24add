import { basename, dirname } from 'node:path';
import { type FrontMatter, splitFrontMatter } from '../../files/front-matter';
import { asString, type Table } from '../../files/values';

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;

const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';
const isTextOrList = (value: unknown) => isText(value) || (Array.isArray(value) && value.every(isText));

const COMMON = { name: isText, description: isText, 'disable-model-invocation': isFlag, 'user-invocable': isFlag };
const SKILL_FIELDS = { ...COMMON, 'argument-hint': isText, 'allowed-tools': isTextOrList };
const AGENT_FIELDS = { ...COMMON, infer: isFlag, tools: isTextOrList };

export interface Entry {
  readonly name: string;
  readonly description: string;
  readonly isManual: boolean;
}

/** Why Copilot drops a file. */
export interface Fault {
  readonly why: string;
  readonly fix: string;
}

const NO_YAML: Fault = {
  why: 'its front matter is missing or is not valid YAML',
  fix: 'Start the file with valid front matter that has a name and a description.',
};

function mistyped(fields: Table, types: Record<string, (value: unknown) => boolean>): Fault | undefined {
  const [key] = Object.entries(types).find(([name, fits]) => Object.hasOwn(fields, name) && !fits(fields[name])) ?? [];
  if (!key) return undefined;
  const fix =
    types[key] === isFlag ? 'Write true or false, without quotes.' : 'Give it a value in quotes, or remove it.';
  return { why: `its ${key} is of the wrong type`, fix };
}

/** What Copilot takes for a description where there is none. To it, a byte order mark is text. */
const openingOf = (body: string) =>
  body
    .split('\n')
    .map((line) => line.replace(/^\p{White_Space}+/u, '').trimEnd())
    .filter((line) => line && !line.startsWith('#'))
    .slice(0, 3)
    .join(' ');

/** A command is read as a skill is, but needs no front matter. */
export function readSkill(path: string, source: string, isCommand: boolean): Entry | Fault {
  const split = splitFrontMatter(source);
  // After a byte order mark, front matter that is not valid counts as text.
  const isAllText = split.state === 'loose' && source.startsWith('\uFEFF');
  const { state, fields, body }: FrontMatter = isAllText ? { state: 'none', fields: {}, body: source } : split;
  const isUnclosed = /^\p{White_Space}*---/u.test(source) && !/^---[ \t]*\r?\n[^]*?\n---/.test(source);
  if (state === 'loose' || (state === 'none' && (!isCommand || isUnclosed))) return NO_YAML;
  const fault = mistyped(fields, SKILL_FIELDS);
  if (fault) return fault;
  const written = asString(fields.name) ?? (isCommand ? basename(path, '.md') : basename(dirname(path)));
  const name = written.trim().replace(/\s+/g, '-');
  if (name.length > MAX_NAME || !/^[a-z\d][\w.:-]*$/i.test(name))
    return {
      why: 'Copilot does not accept its name',
      fix: `Give it a name of at most ${MAX_NAME} ASCII letters, digits and hyphens.`,
    };
  const description = asString(fields.description) ?? openingOf(body).slice(0, MAX_DESCRIPTION);
  if (description.length > MAX_DESCRIPTION)
    return { why: 'its description is over 1,024 characters', fix: 'Shorten the description.' };
  return { name, description, isManual: fields['disable-model-invocation'] === true };
}

export function readAgent(id: string, source: string): Entry | Fault {
  const { state, fields } = splitFrontMatter(source);
  if (state !== 'valid') return NO_YAML;
  if (fields.description === undefined) return { ...NO_YAML, why: 'it has no description' };
  return (
    mistyped(fields, AGENT_FIELDS) ?? {
      name: asString(fields.name) ?? id,
      description: asString(fields.description) ?? '',
      isManual: fields['disable-model-invocation'] === true || fields.infer === false,
    }
  );
}
