import type { Item, Reason } from '@bindery/schema';
import type { Report } from '../checks/report';
import { isInside } from '../files/paths';
import { readText } from '../files/text';
import { unreadable } from '../files/unreadable';
import type { Harness, Run } from '../harnesses/harness';
import type { ManagedLimits } from '../harnesses/managed';
import type { Switches } from '../harnesses/switches';
import type { Host, ReadFailure } from '../host';
import type { ServerCopies } from '../mcp/copies';
import type { ServerDefinition } from '../mcp/server';
import type { RawNativeFile } from '../native/collector';
import type { OffChoice } from '../native/switch-off';
import { findSecretsInFile } from '../secrets/dotenv';
import { redact } from '../secrets/redact';
import type { Decision } from '../select/select';
import type { Section } from './render';

export interface CompileContext {
  readonly host: Host;
  readonly report: Report;
  readonly harness: Harness;
  readonly harnessById: (id: string) => Harness | undefined;
  /** The checkout, where `project:` paths start. */
  readonly root: string;
  readonly cwd: string;
  readonly mode?: Run['mode'];
  /** What the harness finds by itself. */
  readonly native: readonly RawNativeFile[];
  /** What the Profile switches off. Undefined where no Profile has a say. */
  readonly off?: OffChoice;
  readonly servers: ServerCopies;
  /** What the user has switched off in each harness. They are read on the first call. */
  readonly switches: () => ReadonlyMap<Harness, Switches>;
  readonly managed: ManagedLimits | undefined;
}

export interface Passage {
  readonly section: Section;
  readonly text: string;
  /** Higher comes first. Equal ones are ordered by key. */
  readonly priority?: number;
  /** Text that waits in the run folder. Its path ends the passage. */
  readonly attachment?: string;
  /** The files for which it is meant. */
  readonly globs?: readonly string[];
}

export interface SkillFolder {
  readonly path: string;
  readonly name: string;
  readonly description: string;
  /** Only the user may invoke it, so it is not listed to the model. */
  readonly manual?: true;
  /** Loaded as a skill, it would grant something, so the text only points to it. */
  readonly pointerOnly?: true;
}

/** What one selected item adds to a launch. */
export interface Contribution {
  readonly inclusion: 'always' | 'on-demand';
  /** Added to the reason that selection gave. */
  readonly remark?: string;
  readonly passage?: Passage;
  readonly path?: string;
  readonly fromFile?: boolean;
  /** A file or folder that the agent must be able to read. */
  readonly readable?: string;
  readonly skill?: SkillFolder;
  readonly server?: ServerDefinition;
  /** What its own harness calls `server`. */
  readonly serverName?: string;
  /** A server that the harness has configured already. */
  readonly ownServer?: { readonly name: string; readonly path: string; readonly definition?: ServerDefinition };
  readonly required?: boolean;
  /** Of several copies, the one that belongs to the longest path is kept. */
  readonly belongsTo?: string;
  readonly autoApprove?: boolean;
  readonly fields?: Item['fields'];
  readonly variable?: string;
}

/** Why a selected item cannot be projected after all. */
export interface Omission {
  readonly inclusion: 'omitted';
  readonly reason: Reason;
  readonly path?: string;
}

export type CompiledItem = Contribution | Omission;
export type Compiler<Candidate> = (candidate: Candidate, decision: Decision, context: CompileContext) => CompiledItem;

export const omit = (code: string, message: string): Omission => ({ inclusion: 'omitted', reason: { code, message } });

export function omitUnreadable(
  { host, report }: CompileContext,
  item: string,
  path: string,
  failure: ReadFailure,
): Omission {
  const found = unreadable(host, path, failure, { item });
  report.add(found);
  return { ...omit(found.code, found.message.slice(0, -1)), path };
}

/** A referenced file's text, with its secrets hidden and reported. */
export function readProjected(
  context: CompileContext,
  item: string,
  path: string,
  onlyWarn = false,
): string | Omission {
  const text = readText(context.host, path);
  if (typeof text !== 'string') return omitUnreadable(context, item, path, text);
  const secrets = context.report.secretsIn(text, findSecretsInFile(context.host, path, text), { path, item, onlyWarn });
  return redact(text, secrets).trim();
}

/** Granting an outside file's whole folder would open too much, so its text is copied to the run folder instead. */
export const needsCopy = ({ harness, root }: CompileContext, file: string): boolean =>
  harness.support.knowledge === 'adapted' && !isInside(file, root);

/** A list item, with any further lines indented under it. */
export const bullet = (text: string): string => `- ${text.trim().replaceAll('\n', '\n  ')}`;
