import { Approval, fields, FilledText, ImportRequest, ImportResult, PLACE, Project } from '@bindery/schema';
import { z } from 'zod';
import { jsonSchemaForEditors } from '../../core/catalog/editor-schemas';
import { relinkProject } from '../../core/catalog/projects';
import { importExistingSetUp } from '../../core/import/import';
import { hasManyEntries } from '../../core/routes/long';
import { defineRoute } from '../../core/routes/route';
import { approveProjectFileFields, listFieldsAwaitingApproval, revokeApproval } from '../../core/sharing/approval';

const schemaRoute = <Name extends 'catalog' | 'project'>(name: Name) =>
  defineRoute({
    method: 'GET',
    path: `/v1/schemas/${name}.json`,
    summary: `The JSON Schema of a ${name} file, for editors`,
    open: true,
    reply: z.record(z.string(), z.unknown()),
    handle: () => jsonSchemaForEditors(name),
  });

export const onboardingRoutes = [
  defineRoute({
    method: 'POST',
    path: '/v1/import',
    summary: 'Store references to what this machine and project already have. dryRun previews',
    body: ImportRequest,
    reply: ImportResult,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle: ({ app, body }) => importExistingSetUp(app, body()),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/approval',
    summary: "What a repository's .bindery.yaml asks for",
    open: true,
    query: fields(PLACE),
    reply: Approval,
    handle: ({ app, query, trusted }) => listFieldsAwaitingApproval(app, query, trusted),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/approval',
    summary: 'Allow exactly the version that was reviewed',
    body: fields({ ...PLACE, hash: FilledText }),
    reply: Approval,
    handle: ({ app, body }) => approveProjectFileFields(app, body()),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/approval',
    summary: "Withdraw a repository's approvals",
    query: fields(PLACE),
    reply: Approval,
    handle: ({ app, query }) => revokeApproval(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/projects/:id/relink',
    summary: 'Point a project at the repository that holds a folder',
    body: fields({ cwd: FilledText }),
    reply: Project,
    handle: ({ app, params, body }) => relinkProject(app, body().cwd, params.id),
  }),
  schemaRoute('catalog'),
  schemaRoute('project'),
] as const;
