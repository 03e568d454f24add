// What an entry's schema allows at each path. It is read from the JSON Schema, so a new field needs no code here.
import { ENTRY_SCHEMAS, type List } from '@bindery/schema';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** The alternatives that a field allows. One without a type allows anything, as a harness's own settings do. */
export type Shape = readonly Schema[];

function shapeOf(schema: Schema | boolean | undefined): Shape {
  if (typeof schema !== 'object') return schema ? [{}] : [];
  return schema.anyOf?.flatMap(shapeOf) ?? [schema];
}

export const shapeOfEntry = (list: List): Shape =>
  shapeOf(z.toJSONSchema(ENTRY_SCHEMAS[list], { io: 'output', unrepresentable: 'any' }));

export const isFree = (shape: Shape): boolean => shape.some(({ type }) => type === undefined);

export const allows = (shape: Shape, wanted: 'array' | 'boolean' | 'number' | 'object' | 'string'): boolean =>
  isFree(shape) || shape.some(({ type }) => [type].flat().includes(wanted));

/** The fields with fixed names. */
export const fieldsOf = (shape: Shape): Map<string, Shape> =>
  new Map(shape.flatMap(({ properties = {} }) => Object.entries(properties).map(([name, of]) => [name, shapeOf(of)])));

/** The shape of the values in a map whose names the user chooses. Empty for anything else. */
export const namedValuesOf = (shape: Shape): Shape =>
  isFree(shape) ? shape : shape.flatMap(({ additionalProperties }) => shapeOf(additionalProperties));

export const membersOf = (shape: Shape): Shape =>
  isFree(shape) ? shape : shape.flatMap(({ items }) => [items].flat().flatMap(shapeOf));
