import { fields, FilledText, Id, View } from '@bindery/schema';
import { z } from 'zod';
import { tokenRequired } from '../../services/access';
import { explainView, storedView } from '../../services/explain';
import { explainText } from '../../services/text/explain-text';
import { plainText, route, Switch } from '../route';

export const PLACE = { project: Id.optional(), cwd: FilledText.optional() };

export const explainRoutes = [
  route({
    method: 'GET',
    path: '/v1/explain',
    summary: 'What the model would get, where each piece comes from, and what is left out',
    query: fields({
      profile: Id.optional().describe('Defaults to coder.'),
      ...PLACE,
      harness: Id.optional(),
      item: FilledText.optional().describe('A key or id: only that item is listed.'),
      content: Switch,
      format: z.enum(['json', 'text']).optional(),
    }),
    reply: View,
    async handle({ app, query, trusted }) {
      if (query.content && !trusted) throw tokenRequired('content=true');
      const view = await explainView(app, query, trusted);
      const options = { home: app.machine.home, content: query.content, detailed: query.item !== undefined };
      return query.format === 'text' ? plainText(explainText(view, options)) : view;
    },
  }),
  route({
    method: 'GET',
    path: '/v1/views/:viewId',
    summary: 'The View that a launch was given, as it was then',
    reply: View,
    handle: ({ app, params, trusted }) => storedView(app, params.viewId, trusted),
  }),
] as const;
