import { answersTo } from '@bindery/engine';
import { describeStep, splitKey } from '@bindery/schema';
import { z } from 'zod';
import { type App, compileView, MAY_GUESS_PROJECT } from '../../../core';
import { UserError } from '../../../system/user-error';
import { type McpSessionContext, defineMcpTool } from './tool';

const LISTED = 100;

/** Compiles the View with every resource that the Profile does not exclude, bound or not. */
const compileWithResources = (app: App, session: McpSessionContext) =>
  compileView(app, { ...session, include: [{ selector: 'resource:*', source: 'bindery mcp' }] }, MAY_GUESS_PROJECT);

// What the Profile excludes gets the same answer as what does not exist.
const unknown = (name: string) =>
  new UserError('not-found', {
    code: 'item-unknown',
    message: `There is no "${name}" here.`,
    fix: 'Use list_resources.',
  });

export function listResources(
  app: App,
  session: McpSessionContext,
  filter = '',
): { id: string; type?: string; purpose?: string }[] {
  const { view, catalog } = compileWithResources(app, session);
  return view.items
    .flatMap(
      ({ key, kind, inclusion }) =>
        (kind === 'resource' && inclusion !== 'omitted' && catalog.get('resources', splitKey(key).id)?.entry) || [],
    )
    .map(({ id, type, purpose }) => ({ id, type, purpose }))
    .filter((resource) => Object.values(resource).join(' ').toLowerCase().includes(filter.toLowerCase()))
    .slice(0, LISTED);
}

/** A resource's text, followed by the instructions and pointers that it brings along. */
export function readResource(app: App, session: McpSessionContext, id: string): string {
  const { view, payload } = compileWithResources(app, session);
  const wanted = `resource:${id.replace(/^resource:/, '')}`;
  const textOf = (key: string) =>
    payload.passages.flatMap((passage) => (passage.key === key ? (passage.attachment ?? passage.text) : []));
  if (!textOf(wanted).length) throw unknown(id);
  const brought = view.items.filter(({ provenance }) => provenance.some(({ via }) => via === wanted));
  return [wanted, ...brought.map(({ key }) => key)].flatMap(textOf).join('\n\n');
}

export const catalogLookupMcpTools = [
  defineMcpTool({
    name: 'list_resources',
    description: `List the user's servers, databases and other resources, bound to this project or not. At most ${LISTED}.`,
    input: z.object({ filter: z.string().optional().describe('Text to look for in the id, type or purpose.') }),
    run: (app, session, { filter }) => listResources(app, session, filter),
  }),
  defineMcpTool({
    name: 'read_resource',
    description: "Read a resource's facts and the instructions about it.",
    input: z.object({ id: z.string() }),
    run: (app, session, { id }) => readResource(app, session, id),
  }),
  defineMcpTool({
    name: 'explain',
    description:
      'Say where a role, fact, instruction or other item of your context comes from, and whether it is stale.',
    input: z.object({ item: z.string().describe('An id such as staging, or a key such as resource:server-a.') }),
    run(app, session, { item }) {
      const { view } = compileView(app, session, MAY_GUESS_PROJECT);
      const items = view.items.filter(({ key, inclusion }) => answersTo(item, key) && inclusion !== 'omitted');
      if (!items.length) throw unknown(item);
      return items.map(({ key, inclusion, reason, freshness, provenance }) => ({
        key,
        inclusion,
        freshness,
        why: reason.message,
        steps: provenance
          .filter(({ overridden }) => !overridden)
          .map((step) => `${describeStep(step)} (${step.source})`),
      }));
    },
  }),
];
