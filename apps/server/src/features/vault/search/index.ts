import type { Feature } from '../../../core';
import { searchCommands } from './commands';

export { readDocument } from './document';
export { SEARCH_FIELDS, READ_FIELDS } from './schema';
export { search } from './search';

/** Full-text search of the knowledge and memory that a Profile may see. */
export const searchFeature = {
  name: 'search',
  commands: { heading: 'Remember:', declare: searchCommands },
  routes: async () => (await import('./routes')).searchRoutes,
} satisfies Feature;
