import { route } from '../../../core';
import { readDocument } from './document';
import { DocumentText, ReadRequest, SearchRequest, SearchResults } from './schema';
import { search } from './search';

export const searchRoutes = [
  route({
    method: 'GET',
    path: '/v1/search',
    summary: 'Search the knowledge and memory that a Profile may see. Indexing shows as index.progress events',
    // The released OpenAPI document calls q optional, and a later one may not make it required.
    query: SearchRequest.extend({ q: SearchRequest.shape.q.meta({ param: { required: false } }) }),
    reply: SearchResults,
    handle: ({ app, query, requestId }) =>
      search(app, query, (done, total) =>
        app.events.append({ type: 'index.progress', requestId, payload: { done, total } }),
      ),
  }),
  route({
    method: 'GET',
    path: '/v1/search/document',
    summary: 'Read a document that a search found',
    query: ReadRequest,
    reply: DocumentText,
    handle: ({ app, query }) => readDocument(app, query),
  }),
] as const;
