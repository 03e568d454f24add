import { fields, FilledText, pageOf, VIEWER } from '@bindery/schema';
import { defineRoute } from '../../../core';
import { PromptItemMatch, matchPromptToItems } from './route';

export const promptRoutingRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/route',
    summary: 'Which directives, skills and documents apply to a task, and why',
    query: fields({ text: FilledText, ...VIEWER }),
    reply: pageOf(PromptItemMatch),
    handle: async ({ app, query: { text, ...request } }) => ({
      items: await matchPromptToItems(app, request, text),
      next: null,
    }),
  }),
] as const;
