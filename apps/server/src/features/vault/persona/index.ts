import type { Feature } from '../../../core';
import { personaCommands } from './commands';
import { personaForView } from './in-view';

/** Who the agent is, and who the user is. */
export const personaFeature = {
  name: 'persona',
  commands: { heading: 'Remember:', declare: personaCommands },
  routes: async () => (await import('./routes')).personaRoutes,
  hooks: { tag: 'persona', extendView: personaForView },
} satisfies Feature;
