import { declare, mergeTables, type Offered, type Origin, type Ready, type Trigger } from '@bindery/engine';
import type { Reason } from '@bindery/schema';
import type { App } from '../app';
import type { Compiling } from '../hooks';
import { vaultFaults } from '../../features/vault/files';

/** All that the modules add to one View. */
export function amended(app: App, compiling: Compiling) {
  const amendments = app.hooks.flatMap((hook) => hook.amend?.(app, compiling) ?? []);
  const { profile } = compiling;
  const triggers = amendments.flatMap((one) => one.trigger ?? []);
  const trigger: Trigger = (...waiting) => triggers.map((one) => one(...waiting)).find(Boolean);
  const marked = (selectors: typeof profile.exclude) =>
    selectors.map((one) => ({
      ...one,
      occasional: app.hooks.some(
        ({ tag }) => tag && (one.selector === `tag:${tag}` || one.selector.startsWith(`instruction:${tag}/`)),
      ),
    }));
  return {
    profile: {
      ...profile,
      native: amendments.reduce((all, { settings = {} }) => mergeTables(all, settings, 'join'), profile.native),
      include: [...profile.include, ...amendments.flatMap((one) => one.include ?? [])],
      onDemand: marked(profile.onDemand),
      exclude: [...marked(profile.exclude), ...amendments.flatMap((one) => one.exclude ?? [])],
    },
    trigger,
    offered: amendments.flatMap((one) => one.offered ?? []),
    rules: amendments.flatMap((one) => one.rules ?? []),
    diagnostics: [...vaultFaults(app, compiling.host), ...amendments.flatMap((one) => one.diagnostics ?? [])],
  };
}

/** A module's text as an ordinary instruction. The reason's code is its tag too, by which a Profile can exclude it. */
export const offerText = (id: string, origin: Origin, reason: Reason, ready: Ready): Offered =>
  ({ ...declare('instructions', { id, tags: [reason.code], text: ready.text }, origin), reason, ready }) as Offered;
