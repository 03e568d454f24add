import { fields, FilledText, pageOf, VIEWER } from '@bindery/schema';
import { route } from '../../../core';
import { RouteMatch, matchPromptToItems } from './route';

export const routingRoutes = [
  route({
    method: 'GET',
    path: '/v1/route',
    summary: 'Which directives, skills and documents apply to a task, and why',
    query: fields({ text: FilledText, ...VIEWER }),
    reply: pageOf(RouteMatch),
    handle: async ({ app, query: { text, ...request } }) => ({
      items: await matchPromptToItems(app, request, text),
      next: null,
    }),
  }),
] as const;
