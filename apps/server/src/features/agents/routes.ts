import { fields, FilledText, Id } from '@bindery/schema';
import { z } from 'zod';
import { type App, defineRoute, NEVER_GUESS_PROJECT, type ProjectOrFolderRequest, resolveProject } from '../../core';
import { agentCardOf } from './a2a/card';
import { throwIfProfileNotExposedAt } from './exposure';

const query = fields({
  project: Id.optional().describe('The project to work in.'),
  cwd: FilledText.optional().describe('Or the folder.'),
});
const A2aDocument = z.record(z.string(), z.unknown()).describe('As version 1.0 of the A2A protocol has it.');

function throwIfNoAgent(app: App, profile: string, where: ProjectOrFolderRequest): void {
  const isNamed = (where.project ?? where.cwd) !== undefined;
  throwIfProfileNotExposedAt(app, profile, isNamed ? resolveProject(app, where, NEVER_GUESS_PROJECT) : undefined);
}

export const agentRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/agents/:profile/.well-known/agent-card.json',
    summary: "Read an exposed Profile's A2A card",
    query,
    reply: A2aDocument,
    handle({ app, http, params, query }) {
      throwIfNoAgent(app, params.profile, query);
      return agentCardOf(params.profile, new URL(http.req.url));
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/agents/:profile',
    summary: 'Call an exposed Profile through the JSON-RPC binding of A2A. A streaming method answers with events',
    query,
    body: A2aDocument,
    reply: A2aDocument,
    async handle({ app, http, params, query, body }) {
      throwIfNoAgent(app, params.profile, query);
      const { answerJsonRpc } = await import('./a2a/transport');
      return answerJsonRpc(app, http, { profile: params.profile, where: query }, body());
    },
  }),
] as const;
