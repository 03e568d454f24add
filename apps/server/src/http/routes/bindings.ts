import { Binding, BindRequest, Bound, fields, Id, pageOf, ProjectBinding } from '@bindery/schema';
import { bindRoleRegisteringProject } from '../../core/catalog/bind-here';
import { bindRole, listBindings, unbindRole } from '../../core/catalog/bindings';
import { NO_CONTENT, PAGING_QUERY_FIELDS, defineRoute } from '../../core/routes/route';
import { entryWriteOptionsOfRequest } from './entries';

export const bindingRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/bindings',
    summary: 'List the roles that projects bind',
    open: true,
    query: fields({ ...PAGING_QUERY_FIELDS, project: Id.optional(), resource: Id.optional() }),
    reply: pageOf(ProjectBinding),
    handle: ({ app, query }) => listBindings(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bindings',
    summary: 'Bind a role as "bindery bind" does: it keeps its note and tools, and a new repository is registered',
    body: BindRequest,
    reply: Bound,
    handle: ({ app, body, requestId }) => bindRoleRegisteringProject(app, body(), requestId),
  }),
  defineRoute({
    method: 'PUT',
    path: '/v1/projects/:id/bindings/:role',
    summary: "Replace a role's whole binding. If-Match takes the project's ETag",
    body: Binding,
    reply: ProjectBinding,
    statuses: [200, 201],
    handle(call) {
      const { binding, created } = bindRole(
        call.app,
        call.params.id,
        call.params.role,
        call.body(),
        entryWriteOptionsOfRequest(call),
      );
      if (created) call.http.status(201);
      return binding;
    },
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/projects/:id/bindings/:role',
    summary: 'Unbind a role',
    query: fields({ resource: Id.optional().describe('Refuse unless the role is still bound to this.') }),
    ...NO_CONTENT,
    handle: (call) =>
      unbindRole(call.app, call.params.id, call.params.role, { ...entryWriteOptionsOfRequest(call), ...call.query }),
  }),
] as const;
