import { fields, PLACE } from '@bindery/schema';
import { z } from 'zod';
import { defineRoute } from '../../../core';
import { listRelatedProjects } from './list';

const Relation = z.object({
  project: z.string(),
  how: z.string(),
  root: z.string().nullable().describe('Where it is on this machine.'),
});

export const projectMapRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/map',
    summary: "A project's related projects. They are edited as its field related",
    open: true,
    query: fields(PLACE),
    reply: z.object({ project: z.string().nullable(), items: z.array(Relation) }),
    handle: ({ app, query, trusted }) => listRelatedProjects(app, query, trusted),
  }),
] as const;
