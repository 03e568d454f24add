import type { Harness, Host } from '@bindery/engine';
import type { Diagnostic, Fact, Listed } from '@bindery/schema';

/** One thing that an import could store. */
export type ImportProposal = {
  readonly source: string;
  /** The current project will list it. Otherwise it is global, or only stored in the catalog. */
  readonly forProject?: boolean;
  /** The Profile, also proposed, that includes it. */
  readonly forProfile?: string;
  readonly note?: string;
  /** Why it is left out unless the user picks it. */
  readonly caution?: string;
  /** Proposals that share one of these keys are copies of one thing. */
  readonly sameAs?: readonly string[];
} & (Listed | { readonly list: 'facts'; readonly entry: { readonly id: string; readonly fact: Fact } });

export interface ImportContext {
  readonly host: Host;
  readonly stateDir: string;
  readonly harnesses: readonly Harness[];
  /** The project's folder, if the import runs in one. */
  readonly root: string | undefined;
  /** That root, and the folders in it that have files for a harness. */
  readonly folders: readonly string[];
  /** Every harness gets every other's instructions. */
  readonly all?: boolean;
  /** Whether to copy this server's definition instead of referring to it. */
  readonly shouldAdopt: (name: string) => boolean;
  /** What was skipped, each with its file, its line if there is one, and the fix. */
  readonly problems: string[];
}

/** Reads named files of one kind. None scans the machine, and none writes. */
export type Importer = (context: ImportContext) => ImportProposal[];

export const importProblemFromError = ({ message, fix }: Diagnostic): string => `${message} ${fix}`;
