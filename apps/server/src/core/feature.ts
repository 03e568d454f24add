import type { App } from './app';
import type { CommandGroupDeclarer } from './commands/declare';
import type { FeatureHooks } from './hooks';
import type { Route } from './routes/route';

/** A flag that a feature adds to a core command. Its value goes into the request's field of the same name. */
export interface FeatureCommandFlag {
  readonly command: 'run' | 'explain';
  readonly syntax: string;
  readonly description: string;
  /** The value when the flag is given without one. */
  readonly preset?: string;
}

/** A capability that the core works without. */
export interface Feature {
  readonly name: string;
  readonly commands?: {
    /** The heading in the help under which they stand. */
    readonly heading: string;
    readonly declare: CommandGroupDeclarer;
    readonly flags?: readonly FeatureCommandFlag[];
  };
  /** Only the server loads them. */
  readonly routes?: () => Promise<readonly Route[]>;
  readonly hooks?: FeatureHooks<App>;
}
