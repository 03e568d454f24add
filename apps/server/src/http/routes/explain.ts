import { Diff, FEATURE_VIEW_FIELDS, fields, FilledText, PLACE, Via, View, VIEWER } from '@bindery/schema';
import { z } from 'zod';
import { hasManyEntries } from '../../core/routes/long';
import { plainTextResponse, BooleanQueryParam, defineRoute } from '../../core/routes/route';
import { formatDiff } from '../../core/text/diff-text';
import { formatExplanation } from '../../core/text/explain-text';
import { apiTokenRequiredError, withholdPrivateViewText } from '../../core/view/access';
import { diffViewsOrLaunches } from '../../core/view/diff';
import { explainView, requireStoredView } from '../../core/view/explain';

const Format = z.enum(['json', 'text']).optional();
const Side = FilledText.describe('PROFILE, PROFILE@HARNESS, launch:ID, or beside a launch, now.');

/** They bring text from the user's files into the answer. */
const SESSION_FIELDS = ['prompt', ...Object.keys(FEATURE_VIEW_FIELDS)];

export const explainRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/explain',
    summary: 'What the model would get, where each piece comes from, and what is left out',
    open: true,
    query: fields({
      ...VIEWER,
      via: Via.optional().describe(
        'As for a session that a shim or the hook reaches, with the Profile chosen for those.',
      ),
      item: FilledText.optional().describe('A key or id: only that item is listed.'),
      omitted: FilledText.optional().describe(
        'Of the entries that nothing refers to, list up to 500 with these words, not the first 50.',
      ),
      chain: BooleanQueryParam.describe('With item: also what it brings along.'),
      prompt: FilledText.optional().describe('As for a launch with this prompt. Needs the token.'),
      ...FEATURE_VIEW_FIELDS,
      all: BooleanQueryParam.describe('With format=text: list everything, not just what fits one screen.'),
      content: BooleanQueryParam,
      format: Format,
    }),
    reply: View,
    movesIfSlow: true,
    keepsAnswers: true,
    handle({ app, query, trusted }) {
      if (!trusted && SESSION_FIELDS.some((name) => name in query))
        throw apiTokenRequiredError(`A ${SESSION_FIELDS.join(' or a ')}`);
      const options = {
        home: app.machine.home,
        all: query.all,
        content: query.content,
        detailed: query.item !== undefined,
      };
      const view = explainView(app, query, { trusted, content: query.content });
      if (query.format === 'text') return plainTextResponse(formatExplanation(view, options));
      return new Response(`${JSON.stringify(view)}\n`, { headers: { 'content-type': 'application/json' } });
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/views/:viewId',
    summary: 'The View that a launch was given, as it was then',
    open: true,
    query: fields({ content: BooleanQueryParam }),
    reply: View,
    handle: ({ app, params, query, trusted }) =>
      withholdPrivateViewText({ trusted, ...query }, requireStoredView(app, params.viewId)),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/diff',
    summary: 'Compare Profiles, harnesses or launches, with the cause of each change',
    open: true,
    query: fields({ a: Side, b: Side, ...PLACE, content: BooleanQueryParam, format: Format }),
    reply: Diff,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle({ app, query: { content, format, ...request }, trusted }) {
      const diff = diffViewsOrLaunches(app, request, { trusted, content });
      return format === 'text' ? plainTextResponse(formatDiff(diff, app.machine.home)) : diff;
    },
  }),
] as const;
