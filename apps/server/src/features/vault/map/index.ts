import { type Feature, featureTextAsInstruction } from '../../../core';
import { declareProjectMapCommands } from './commands';
import { findRelatedProjects } from './related';

/** Tells the agent of related projects. */
export const projectMapFeature = {
  name: 'map',
  commands: { heading: 'Remember:', declare: declareProjectMapCommands },
  routes: async () => (await import('./routes')).projectMapRoutes,
  hooks: {
    tag: 'map',
    extendView(_, { host, catalog, place, layers }) {
      const origin = layers.findLast(({ content }) => Object.keys(content.related ?? {}).length)?.origin;
      if (!origin) return [];
      const lines = findRelatedProjects(host, catalog, place.id, layers).map(
        ({ project, how, root }) => `- ${project}${root ? ` (${root})` : ''}: ${how}`,
      );
      const rendered = { section: 'middle', text: ['## Related projects', ...lines].join('\n'), priority: 1 } as const;
      return [
        {
          offered: [
            featureTextAsInstruction(
              'map/related',
              origin,
              { code: 'map', message: `named by ${origin.source}` },
              rendered,
            ),
          ],
        },
      ];
    },
  },
} satisfies Feature;
