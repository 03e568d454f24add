import type { Feature } from '../../../core';
import { declareMemoryCommands } from './commands';
import { removeExpiryMarkers, listDueExpiryMarkerPaths } from './expiry';
import { injectWarmCores } from './in-view';

export { addNote, addUserNoteOnce } from './add-note';
export { NEW_NOTE_FIELDS } from './schema';
export { searchableMemoryFolders } from './folders';

/** Notes that agents and the user keep, and the core of them that every View gets. */
export const memoryFeature = {
  name: 'memory',
  commands: { heading: 'Remember:', declare: declareMemoryCommands },
  routes: async () => (await import('./routes')).memoryRoutes,
  hooks: {
    tag: 'memory',
    extendView: injectWarmCores,
    async cleanUp(app) {
      const due = listDueExpiryMarkerPaths(app);
      if (!due.length) return;
      (await import('./archive')).withdrawExpiredPromotedEntries(app);
      removeExpiryMarkers(due);
    },
  },
} satisfies Feature;
