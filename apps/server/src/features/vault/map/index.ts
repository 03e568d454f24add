import { offerText } from '../../../core/view/extend';
import type { Hooks } from '../../../core/hooks';
import { relationsIn } from './related';

export const mapHooks: Hooks = {
  tag: 'map',
  amend(_, { host, catalog, place, layers }) {
    const origin = layers.findLast(({ content }) => Object.keys(content.related ?? {}).length)?.origin;
    if (!origin) return [];
    const lines = relationsIn(host, catalog, place.id, layers).map(
      ({ project, how, root }) => `- ${project}${root ? ` (${root})` : ''}: ${how}`,
    );
    const ready = { section: 'middle', text: ['## Related projects', ...lines].join('\n'), priority: 1 } as const;
    return [
      { offered: [offerText('map/related', origin, { code: 'map', message: `named by ${origin.source}` }, ready)] },
    ];
  },
};
