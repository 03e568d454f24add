import type { Failure } from '@bindery/schema';
import { parseArgs } from 'node:util';
import type { Host } from '../host';

/** The session that a command line asks a harness for, as a user or an SDK wrote it. */
export interface Invocation {
  /** Where the session will work. */
  readonly cwd: string;
  readonly isHeadless: boolean;
  /** Set if the command line names the session that it will write to. */
  readonly sessionId?: string;
  /** Set if it goes on from an earlier session. That has no transcript while the user has yet to pick it. */
  readonly continues?: { readonly transcript?: string };
  /** The flag by which it allows no MCP servers but its own. */
  readonly refusesServers?: string;
  /** What its flags keep from the model, for the record. */
  readonly notices?: readonly Failure[];
}

/** What a shim must know of a harness's command line. */
export interface CommandLine {
  /** Enough for the shim's script to pass most commands that are no session by, without starting Bindery. */
  readonly syntax: {
    readonly otherCommands: readonly string[];
    readonly otherFlags: readonly string[];
    readonly valueFlags: readonly string[];
    /** With one of these, a word is a prompt even if it names a command. */
    readonly promptFlags?: readonly string[];
  };
  /** Undefined for a command that starts no session, or one that runs elsewhere or outlasts the command. */
  read(args: readonly string[], host: Host, startedIn: string): Invocation | undefined;
}

export interface Arguments {
  /** The arguments before any `--` that are neither a flag nor a flag's value. */
  readonly words: readonly string[];
  has(...flags: string[]): boolean;
  /** The last value of any of these flags. One whose value is optional has the word that follows it. */
  valueOf(...flags: string[]): string | undefined;
}

const optionFor = (flag: string) => {
  const name = flag.replace(/^-+/, '');
  return [name, { type: 'string', ...(name.length === 1 && { short: name }) }] as const;
};

/** `valueFlags` are those that always take a value. An unknown flag is taken to have none. */
export function readArguments(args: readonly string[], valueFlags: readonly string[]): Arguments {
  const options = Object.fromEntries(valueFlags.map(optionFor));
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const end = tokens.findIndex(({ kind }) => kind === 'option-terminator');
  const own = end < 0 ? tokens : tokens.slice(0, end);
  const flags = own.flatMap((token, index) => {
    const next = own[index + 1];
    const following = next?.kind === 'positional' ? next.value : undefined;
    return token.kind === 'option' ? { name: token.rawName, value: token.value ?? following } : [];
  });
  const last = (names: readonly string[]) => flags.findLast(({ name }) => names.includes(name));
  return {
    words: own.flatMap((token) => (token.kind === 'positional' ? token.value : [])),
    has: (...names) => last(names) !== undefined,
    valueOf: (...names) => last(names)?.value,
  };
}

/** A list of flags or commands, written as they are typed. */
export const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

export const asSessionId = (text: string | undefined): string | undefined =>
  text && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) ? text : undefined;

/** A notice for each of these flags that is given. Each comes with what it keeps from the model. */
export const noticesFor = (given: Arguments, losses: Readonly<Record<string, string>>): Failure[] =>
  Object.entries(losses)
    .filter(([flag]) => given.has(flag))
    .map(([flag, loss]) => ({
      code: 'view-narrowed',
      message: `With ${flag}, the model did not get all that this View lists: ${loss}.`,
      fix: `Leave out ${flag} to give it all.`,
    }));

/** The user's own choice wins, and some harnesses refuse a flag that comes twice. */
export const modelFlag = (model: string | undefined, ownArgs: readonly string[] = []): string[] =>
  model && !readArguments(ownArgs, ['-m']).has('-m', '--model') ? [`--model=${model}`] : [];
