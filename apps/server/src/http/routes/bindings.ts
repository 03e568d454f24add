import { Binding, BindRequest, Bound, fields, Id, pageOf, ProjectBinding } from '@bindery/schema';
import { bindHere } from '../../core/catalog/bind-here';
import { bind, listBindings, unbind } from '../../core/catalog/bindings';
import { NO_CONTENT, PAGING, route } from '../../core/routes/route';
import { writeOptions } from './entries';

export const bindingRoutes = [
  route({
    method: 'GET',
    path: '/v1/bindings',
    summary: 'List the roles that projects bind',
    open: true,
    query: fields({ ...PAGING, project: Id.optional(), resource: Id.optional() }),
    reply: pageOf(ProjectBinding),
    handle: ({ app, query }) => listBindings(app, query),
  }),
  route({
    method: 'POST',
    path: '/v1/bindings',
    summary: 'Bind a role as "bindery bind" does: it keeps its note and tools, and a new repository is registered',
    body: BindRequest,
    reply: Bound,
    handle: ({ app, body, requestId }) => bindHere(app, body(), requestId),
  }),
  route({
    method: 'PUT',
    path: '/v1/projects/:id/bindings/:role',
    summary: "Replace a role's whole binding. If-Match takes the project's ETag",
    body: Binding,
    reply: ProjectBinding,
    statuses: [200, 201],
    handle(call) {
      const { binding, created } = bind(call.app, call.params.id, call.params.role, call.body(), writeOptions(call));
      if (created) call.http.status(201);
      return binding;
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/projects/:id/bindings/:role',
    summary: 'Unbind a role',
    query: fields({ resource: Id.optional().describe('Refuse unless the role is still bound to this.') }),
    ...NO_CONTENT,
    handle: (call) => unbind(call.app, call.params.id, call.params.role, { ...writeOptions(call), ...call.query }),
  }),
] as const;
