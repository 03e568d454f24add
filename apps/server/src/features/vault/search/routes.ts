import { defineRoute } from '../../../core';
import { readDocument } from './document';
import { DocumentText, DocumentReadRequest, SearchRequest, SearchResults } from './schema';
import { searchDocuments } from './search';

export const searchRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/search',
    summary: 'Search the knowledge and memory that a Profile may see. Indexing shows as index.progress events',
    // The released OpenAPI document calls q optional, and a later one may not make it required.
    query: SearchRequest.extend({ q: SearchRequest.shape.q.meta({ param: { required: false } }) }),
    reply: SearchResults,
    handle: ({ app, query, requestId }) =>
      searchDocuments(app, query, (done, total) =>
        app.events.append({ type: 'index.progress', requestId, payload: { done, total } }),
      ),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/search/document',
    summary: 'Read a document that a search found',
    query: DocumentReadRequest,
    reply: DocumentText,
    handle: ({ app, query }) => readDocument(app, query),
  }),
] as const;
