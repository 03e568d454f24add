import type { Table } from '../files/values';
import type { ServerDefinition } from '../mcp/server';

/** What an administrator's settings keep from a launch. Each text says why, as in "it sets disableSideloadFlags". */
export interface ManagedLimits {
  /** The file or folder that holds them. */
  readonly path: string;
  /** They outrank a Profile's settings. */
  readonly values: Table;
  readonly text?: string;
  readonly skills?: string;
  /** Permission rules for one launch have no effect. */
  readonly permissions?: string;
  readonly server?: (name: string, definition: ServerDefinition) => string | undefined;
}
