import { type Feature, injectedText } from '../../../core';
import { mapCommands } from './commands';
import { relationsIn } from './related';

/** Tells the agent of related projects. */
export const projectMapFeature = {
  name: 'map',
  commands: { heading: 'Remember:', declare: mapCommands },
  routes: async () => (await import('./routes')).mapRoutes,
  hooks: {
    tag: 'map',
    extendView(_, { host, catalog, place, layers }) {
      const origin = layers.findLast(({ content }) => Object.keys(content.related ?? {}).length)?.origin;
      if (!origin) return [];
      const lines = relationsIn(host, catalog, place.id, layers).map(
        ({ project, how, root }) => `- ${project}${root ? ` (${root})` : ''}: ${how}`,
      );
      const rendered = { section: 'middle', text: ['## Related projects', ...lines].join('\n'), priority: 1 } as const;
      return [
        {
          offered: [
            injectedText('map/related', origin, { code: 'map', message: `named by ${origin.source}` }, rendered),
          ],
        },
      ];
    },
  },
} satisfies Feature;
