import type { z } from 'zod';

type Shape = Readonly<Record<string, z.ZodOptional>>;

/** What one feature adds to the core's shapes. */
export interface FeatureSchema {
  /** Fields of catalog entries. */
  readonly profile?: Shape;
  readonly project?: Shape;
  /** Fields of a launch request, and of a request to explain. */
  readonly launch?: Shape;
  readonly view?: Shape;
  /** What it notes in a launch's record. */
  readonly record?: Shape;
  readonly events?: readonly string[];
  /** Its diagnostics, each with its severity. */
  readonly codes?: Readonly<Record<string, 'error' | 'warning' | 'info'>>;
  /** The kinds of freshness row that it adds. */
  readonly checks?: readonly string[];
}
