import type { ItemList, Reason } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { type Candidate, candidateOf } from './candidate';
import type { Scope } from './layers';

/** Holds the place of a line that is not sent, so that the later ones keep their numbers. No file's text has a NUL. */
export const DROPPED_LINE = '\0';

/** Text that is ready for the model, heading and all. */
export interface RenderedText {
  readonly section: 'middle' | 'last';
  readonly text: string;
  /** The file that it was taken from, line for line from `firstLine`. */
  readonly path?: string;
  readonly firstLine?: number;
  readonly priority?: number;
}

/** An entry that exists for one View only. It is selected unless the Profile excludes it. */
export type InjectedEntry = Declared<ItemList> & {
  readonly reason: Reason;
  readonly ready?: RenderedText;
  /** The field of a Profile that decides whether a View has it, and which. A diff names that as the cause. */
  readonly profileField?: string;
};

export function withInjected(scope: Scope, catalog: Catalog, offered: readonly InjectedEntry[]): Scope {
  const added = offered.map((one): [string, Candidate] => [
    one.key,
    { ...candidateOf(catalog, one), reason: one.reason, ready: one.ready, profileField: one.profileField },
  ]);
  return { ...scope, candidates: new Map([...scope.candidates, ...added]) };
}
