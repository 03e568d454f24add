import { type Enforcement, mergeTables, type Restriction } from '@bindery/engine';
import { diagnostic, keyOf, type Rule, type Settings } from '@bindery/schema';
import type { ViewContext, ViewExtension } from '../../core';
import type { LoadedBundle } from './added';

/** A denied id is one of the bundle's servers, a tool of the user's, or else something of the harness's own. */
function restrictionFor(
  { catalog, harness, host, place }: ViewContext,
  bundle: string,
  id: string,
): { restriction: Restriction; keys: string[] } {
  const tools = [`${bundle}/${id}`, id].flatMap((one) => catalog.get('tools', one) ?? []);
  const { cli, native } = tools[0]?.entry ?? {};
  const isServer = tools.length > 0 || harness.servers(host, place.cwd).servers.some(({ name }) => name === id);
  return {
    restriction: cli
      ? { kind: 'command', name: cli }
      : { kind: isServer ? 'server' : 'tool', name: native?.name ?? id },
    keys: tools.map(({ entry }) => keyOf('tools', entry.id)),
  };
}

/** A bundle's approval.json, in the harness's own terms. */
export function applyApprovalPolicy(
  context: ViewContext,
  { id, bundle: { approval } }: LoadedBundle,
): ViewExtension | undefined {
  if (!approval) return undefined;
  const { harness, host, place } = context;
  const asked = [
    ...(approval.default
      ? [{ rule: `default: ${approval.default}`, restriction: { kind: approval.default }, keys: [] }]
      : []),
    ...(approval.deny ?? []).map((tool) => ({ rule: `deny: ${tool}`, ...restrictionFor(context, id, tool) })),
  ];
  const unable: Enforcement = { detail: `Bindery cannot narrow ${harness.name}'s permissions for one launch` };
  const outcomes = asked.map(({ rule, restriction }) => ({
    rule,
    ...(harness.restrict?.(restriction, host, place.cwd) ?? unable),
  }));
  const rules = outcomes.map(({ rule, settings, detail }): Rule => ({
    rule,
    source: approval.source,
    enforced: settings !== undefined,
    detail,
  }));
  return {
    rules,
    settings: outcomes.reduce<Settings>((all, { settings = {} }) => mergeTables(all, settings, 'join'), {}),
    exclude: asked.flatMap(({ keys }) => keys.map((selector) => ({ selector, source: approval.source }))),
    diagnostics: rules
      .filter(({ enforced }) => !enforced)
      .map(({ rule, detail }) =>
        diagnostic('not-enforced', {
          item: `profile:${id}`,
          message: `${harness.name} does not enforce "${rule}": ${detail}.`,
          fix: `Set it in ${harness.name}'s own configuration, or use another harness.`,
        }),
      ),
  };
}
