import {
  declare,
  type InjectedEntry,
  mergeTables,
  type Origin,
  type RenderedText,
  type Trigger,
} from '@bindery/engine';
import { diagnostic, type Diagnostic, type Reason } from '@bindery/schema';
import type { App } from '../app';
import type { ViewContext } from '../hooks';

/** All that the features add to one View. */
export function collectViewExtensions(app: App, context: ViewContext) {
  const extensions = app.hooks.flatMap((hook) => hook.extendView?.(app, context) ?? []);
  const { profile } = context;
  const triggers = extensions.flatMap((one) => one.trigger ?? []);
  const trigger: Trigger = (...waiting) => triggers.map((one) => one(...waiting)).find(Boolean);
  const marked = (selectors: typeof profile.exclude) =>
    selectors.map((one) => ({
      ...one,
      mayMatchNothing: app.hooks.some(
        ({ tag }) => tag && (one.selector === `tag:${tag}` || one.selector.startsWith(`instruction:${tag}/`)),
      ),
    }));
  return {
    profile: {
      ...profile,
      native: extensions.reduce((all, { settings = {} }) => mergeTables(all, settings, 'join'), profile.native),
      include: [
        ...profile.include,
        ...(context.request.include ?? []),
        ...extensions.flatMap((one) => one.include ?? []),
      ],
      onDemand: marked(profile.onDemand),
      exclude: [...marked(profile.exclude), ...extensions.flatMap((one) => one.exclude ?? [])],
    },
    trigger: triggers.length ? trigger : undefined,
    offered: extensions.flatMap((one) => one.offered ?? []),
    rules: extensions.flatMap((one) => one.rules ?? []),
    diagnostics: extensions.flatMap((one) => one.diagnostics ?? []),
  };
}

/** For a Profile's field that moves or forks a session, which only a launch of Bindery's own can do. */
export const diagnoseFieldNeedingRunCommand = ({ request, profile }: ViewContext, field: string): Diagnostic[] =>
  request.via
    ? [
        diagnostic('needs-run', {
          item: `profile:${profile.id}`,
          message: `The ${field} of ${profile.id} is not used in a session that you start yourself.`,
          fix: `Start it with "bindery run ${profile.id}".`,
        }),
      ]
    : [];

/** A feature's text as an ordinary instruction. The reason's code is its tag too, by which a Profile can exclude it. */
export const featureTextAsInstruction = (
  id: string,
  origin: Origin,
  reason: Reason,
  ready: RenderedText,
): InjectedEntry =>
  ({
    ...declare('instructions', { id, tags: [reason.code], text: ready.text }, origin),
    reason,
    ready,
  }) as InjectedEntry;
