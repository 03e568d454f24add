import { fields, pageOf, Text, VIEWER } from '@bindery/schema';
import { z } from 'zod';
import { defineRoute } from '../../../core';
import { PersonaFile, PersonaPartName, readPersona, writePersona } from './edit';

export const personaRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/persona',
    summary: "A Profile's persona files",
    query: fields(VIEWER),
    reply: pageOf(PersonaFile),
    movesIfSlow: true,
    handle: ({ app, query }) => ({ items: readPersona(app, query), next: null }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/persona',
    summary: 'Add to a persona file or, given the hash of its text, replace that',
    body: fields({
      part: PersonaPartName,
      text: Text,
      hash: Text.optional(),
      writesTo: Text.optional().describe('Refused if the edit would go to another file.'),
      ...VIEWER,
    }),
    reply: PersonaFile.extend({
      copiedFrom: z.string().optional().describe('The shared file, which is left as it was.'),
    }),
    movesIfSlow: true,
    handle({ app, body }) {
      const { part, ...edit } = body();
      return writePersona(app, part, edit);
    },
  }),
] as const;
