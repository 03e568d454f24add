// What the features add, gathered for the core's shapes.
import type { z } from 'zod';
import type { FeatureSchema } from './feature';
import { FEATURE_SCHEMAS } from './index';

type Part<Key extends keyof FeatureSchema> = Extract<(typeof FEATURE_SCHEMAS)[number], Record<Key, unknown>>[Key];

/** Turns a union of objects into one object with the keys of them all. */
type Merged<Union> = {
  -readonly [Name in Union extends unknown ? keyof Union : never]: Extract<Union, Record<Name, unknown>>[Name];
};

const partsOf = (key: keyof FeatureSchema) =>
  FEATURE_SCHEMAS.flatMap((feature: FeatureSchema): unknown => feature[key] ?? []);

export const featureFields = <Key extends Exclude<keyof FeatureSchema, 'events' | 'checks'>>(key: Key) =>
  Object.assign({}, ...partsOf(key)) as Merged<Part<Key>>;

export const featureNames = <Key extends 'events' | 'checks'>(key: Key) =>
  partsOf(key) as Extract<Part<Key>, readonly string[]>[number][];

export const FEATURE_VIEW_FIELDS = featureFields('view');
export type FeatureViewFields = z.infer<z.ZodObject<typeof FEATURE_VIEW_FIELDS>>;
