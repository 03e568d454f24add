// What an entry's schema allows at each path. It is read from the JSON Schema, so a new field needs no code here.
import { ENTRY_SCHEMAS, type List } from '@bindery/schema';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** The alternatives that a field allows. One without a type allows anything, as a harness's own settings do. */
export type FieldShape = readonly Schema[];

function shapeOf(schema: Schema | boolean | undefined): FieldShape {
  if (typeof schema !== 'object') return schema ? [{}] : [];
  return schema.anyOf?.flatMap(shapeOf) ?? [schema];
}

export const shapeOfEntry = (list: List): FieldShape =>
  shapeOf(z.toJSONSchema(ENTRY_SCHEMAS[list], { io: 'output', unrepresentable: 'any' }));

export const shapeAllowsAnyValue = (shape: FieldShape): boolean => shape.some(({ type }) => type === undefined);

export const shapeAllowsType = (
  shape: FieldShape,
  wanted: 'array' | 'boolean' | 'number' | 'object' | 'string',
): boolean => shapeAllowsAnyValue(shape) || shape.some(({ type }) => [type].flat().includes(wanted));

/** The fields with fixed names. */
export const fixedFieldShapesOf = (shape: FieldShape): Map<string, FieldShape> =>
  new Map(shape.flatMap(({ properties = {} }) => Object.entries(properties).map(([name, of]) => [name, shapeOf(of)])));

/** The shape of the values in a map whose names the user chooses. Empty for anything else. */
export const mapValueShapeOf = (shape: FieldShape): FieldShape =>
  shapeAllowsAnyValue(shape) ? shape : shape.flatMap(({ additionalProperties }) => shapeOf(additionalProperties));

export const listMemberShapeOf = (shape: FieldShape): FieldShape =>
  shapeAllowsAnyValue(shape) ? shape : shape.flatMap(({ items }) => [items].flat().flatMap(shapeOf));
