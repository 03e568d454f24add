import type { Found } from '@bindery/engine';
import type { Diagnostic, FreshnessRow } from '@bindery/schema';
import type { App } from './app';

/** Where a module may add to what the core reports. */
export interface Hooks {
  readonly checkProject?: (app: App, project: { id: string; root: string }) => Promise<FreshnessRow[]>;
  readonly inspectNative?: (file: Found, home: string) => Diagnostic[];
}
