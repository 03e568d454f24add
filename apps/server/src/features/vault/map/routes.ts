import { fields, PLACE } from '@bindery/schema';
import { z } from 'zod';
import { route } from '../../../core';
import { listRelations } from './list';

const Relation = z.object({
  project: z.string(),
  how: z.string(),
  root: z.string().nullable().describe('Where it is on this machine.'),
});

export const mapRoutes = [
  route({
    method: 'GET',
    path: '/v1/map',
    summary: "A project's related projects. They are edited as its field related",
    open: true,
    query: fields(PLACE),
    reply: z.object({ project: z.string().nullable(), items: z.array(Relation) }),
    handle: ({ app, query, trusted }) => listRelations(app, query, trusted),
  }),
] as const;
