import { z } from 'zod';
import { DOCUMENT_READ_FIELDS, readDocument, searchDocuments, SEARCH_REQUEST_FIELDS } from '../../vault/search';
import { defineMcpTool } from './tool';

export const searchMcpTools = [
  defineMcpTool({
    name: 'search',
    description:
      "Search this project's knowledge and memory. Start with step metadata, then passages, and read a whole document only if you must.",
    input: z.object(SEARCH_REQUEST_FIELDS),
    async run(app, session, filters) {
      const results = await searchDocuments(app, { step: 'metadata', ...filters, ...session });
      // An agent reads from a line, so a passage's id would only cost it tokens.
      return { ...results, items: results.items.map((hit) => ({ ...hit, passage: undefined })) };
    },
  }),
  defineMcpTool({
    name: 'read',
    description: 'Read a document by the id that search gave.',
    input: z.object(DOCUMENT_READ_FIELDS),
    run: (app, session, reading) => readDocument(app, { ...reading, ...session }),
  }),
  defineMcpTool({
    name: 'recall',
    description: 'Search what earlier sessions noted. Memory is not authoritative: roles and facts hold over it.',
    input: z.object({ q: SEARCH_REQUEST_FIELDS.q }),
    async run(app, session, { q }) {
      const { items } = await searchDocuments(app, { q, source: 'memory', ...session });
      return { authoritative: false, notes: items.map(({ id, date, text }) => ({ id, date, text })) };
    },
  }),
];
