import { z } from 'zod';
import { READ_FIELDS, readDocument, search, SEARCH_FIELDS } from '../../vault/search';
import { defineAgentTool } from './tool';

export const searchTools = [
  defineAgentTool({
    name: 'search',
    description:
      "Search this project's knowledge and memory. Start with step metadata, then passages, and read a whole document only if you must.",
    input: z.object(SEARCH_FIELDS),
    async run(app, session, filters) {
      const results = await search(app, { step: 'metadata', ...filters, ...session });
      // An agent reads from a line, so a passage's id would only cost it tokens.
      return { ...results, items: results.items.map((hit) => ({ ...hit, passage: undefined })) };
    },
  }),
  defineAgentTool({
    name: 'read',
    description: 'Read a document by the id that search gave.',
    input: z.object(READ_FIELDS),
    run: (app, session, reading) => readDocument(app, { ...reading, ...session }),
  }),
  defineAgentTool({
    name: 'recall',
    description: 'Search what earlier sessions noted. Memory is not authoritative: roles and facts hold over it.',
    input: z.object({ q: SEARCH_FIELDS.q }),
    async run(app, session, { q }) {
      const { items } = await search(app, { q, source: 'memory', ...session });
      return { authoritative: false, notes: items.map(({ id, date, text }) => ({ id, date, text })) };
    },
  }),
];
