import type { PlanFile, Settings } from '@bindery/schema';
import { join } from 'node:path';
import type { Host } from '../host';
import type { RawNativeFile, NativeContext } from '../native/collector';
import type { Dialogue } from './dialogue';
import type { Payload, Projection, Run } from './harness';

export interface ProbePlan {
  readonly plan: Projection['plan'];
  /** Without one, the harness's input is the prompt alone. */
  readonly dialogue?: Dialogue;
  readonly env: Readonly<Record<string, string>>;
  /** Variables that could redirect the request or add a credential to it. */
  readonly unset: RegExp;
  /** The model that is asked for, if the request's body does not name it. */
  readonly model?: string;
  /** Set last, over everything else. */
  readonly guards?: Readonly<Record<string, string>>;
}

/** The harness's words around the user's. Every pattern has the global flag. */
export interface Wording {
  /** Its own text that varies with the machine or the folder, such as the git status. */
  readonly own?: readonly RegExp[];
  /** The labels that it puts around what it loads. */
  readonly framing?: readonly RegExp[];
  /** Its tools' definitions quote nothing of the user's, though a setting may add to them. */
  readonly hasFixedTools?: boolean;
  /** Built-in tools that only a setting switches on, and what the prompt then says of them. */
  readonly addedTools?: { readonly names: readonly string[]; readonly text: RegExp };
  /** A tool's parameters name each skill or subagent once more. */
  readonly repeatsNames?: boolean;
  /** Where a skill stands that is listed by name alone. The argument is a pattern. */
  readonly bareName?: (name: string) => RegExp;
  /** What it tells the model of servers that did not connect. */
  readonly serversDown?: RegExp;
  /** Where a server's instructions and tool names stand. Both arguments are patterns. */
  readonly serverText?: (name: string, anyServer: string) => RegExp[];
}

/** How to make a harness send its first request to a loopback sink, and nowhere else. */
export interface Probing {
  /** What still happens, for the user to read beforehand. */
  readonly sideEffects: readonly string[];
  readonly wording?: Wording;
  /** The user's code that the harness cannot start without. */
  alwaysRuns?(context: NativeContext): readonly RawNativeFile[];
  /** Whether `project` obeys `withServers`. */
  readonly startsServers?: boolean;
  /** Of all hooks for these events, only the last that has output is heard. */
  readonly lastHookWins?: readonly string[];
  project(payload: Payload, run: Run, sinkUrl: string, withServers?: boolean): ProbePlan;
  /** The instruction files that a request shows, by path. `predicted` helps where it has no labels. */
  sourcesIn(request: string, predicted: readonly RawNativeFile[]): string[];
}

/** For harnesses that label each file. A label inside a predicted file is only that file's text. */
export const labelledSources =
  (label: RegExp): Probing['sourcesIn'] =>
  (request, predicted) =>
    [...request.matchAll(label)].flatMap(([line, path = '']) =>
      predicted.some(({ sent }) => sent?.includes(line)) ? [] : path,
    );

export const onlySettings = (settings: Settings, names: readonly string[]): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));

/** Links to those entries of a harness's home that `keep` accepts, for a probe that must not see its logins or hooks. */
export const borrowHome = (host: Host, home: string, into: string, keep: (name: string) => boolean): PlanFile[] =>
  host
    .list(home)
    .filter(keep)
    .map((name) => ({ path: join(into, name), linkTo: join(home, name) }));
