import type { Feature } from '../../../core';
import { memoryCommands } from './commands';
import { clearDueExpiries, dueExpiries } from './expiry';
import { injectWarmCores } from './in-view';

export { addNote, seedUserMemory } from './add-note';
export { NOTE_FIELDS } from './schema';
export { searchableMemory } from './folders';

/** Notes that agents and the user keep, and the core of them that every View gets. */
export const memoryFeature = {
  name: 'memory',
  commands: { heading: 'Remember:', declare: memoryCommands },
  routes: async () => (await import('./routes')).memoryRoutes,
  hooks: {
    tag: 'memory',
    extendView: injectWarmCores,
    async cleanUp(app) {
      const due = dueExpiries(app);
      if (!due.length) return;
      (await import('./archive')).archiveExpiredPromotions(app);
      clearDueExpiries(due);
    },
  },
} satisfies Feature;
