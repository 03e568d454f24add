import type { Feature } from '../../../core';
import { declareSearchCommands } from './commands';

export { readDocument } from './document';
export { SEARCH_REQUEST_FIELDS, DOCUMENT_READ_FIELDS } from './schema';
export { searchDocuments } from './search';

/** Full-text search of the knowledge and memory that a Profile may see. */
export const searchFeature = {
  name: 'search',
  commands: { heading: 'Remember:', declare: declareSearchCommands },
  routes: async () => (await import('./routes')).searchRoutes,
} satisfies Feature;
