import { Manifest, ProjectFile } from '@bindery/schema';
import { z } from 'zod';

const SCHEMAS = { catalog: Manifest, project: ProjectFile };

/** JSON Schema for editors. Draft 7, since that is what YAML language servers read. */
export const jsonSchemaForEditors = (name: keyof typeof SCHEMAS): Record<string, unknown> => ({
  ...z.toJSONSchema(SCHEMAS[name], { io: 'input', target: 'draft-7', unrepresentable: 'any' }),
  title: name === 'catalog' ? 'Bindery catalog' : 'Bindery project file',
  patternProperties: { '^x-': {} },
});
