import type { Feature } from '../../../core';
import { declarePersonaCommands } from './commands';
import { injectPersona } from './in-view';

/** Who the agent is, and who the user is. */
export const personaFeature = {
  name: 'persona',
  commands: { heading: 'Remember:', declare: declarePersonaCommands },
  routes: async () => (await import('./routes')).personaRoutes,
  hooks: { tag: 'persona', extendView: injectPersona },
} satisfies Feature;
