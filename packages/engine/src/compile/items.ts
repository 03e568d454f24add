import { type Item, KINDS, type Tool, type View } from '@bindery/schema';
import { compareText } from '../files/text';
import { hashOf } from '../files/values';
import type { Projection } from '../harnesses/harness';
import type { Outcome } from './compile';
import { passageText, RUN_DIR } from './render';
import { estimateTokens } from './tokens';

export const isLocalOnly = ({ mcp, modeCompatibility }: Tool): boolean =>
  mcp?.command !== undefined || (modeCompatibility?.every((mode) => mode === 'local') ?? false);

export function itemOf({ decision, compiled, freshness }: Outcome, projection: Projection): Item {
  const { candidate } = decision;
  const { key, kind } = candidate;
  const { path } = compiled;
  const provenance = [...decision.provenance];
  const enforced = kind === 'instruction' ? (false as const) : undefined;
  const offered = candidate.reason ? true : undefined;
  // Written out twice: spreading the shared fields took 3 ms for 200 items.
  if (compiled.inclusion === 'omitted') {
    const { inclusion, reason } = compiled;
    return { key, kind, provenance, freshness, path, enforced, offered, inclusion, reason, target: null, tokens: 0 };
  }
  const { inclusion, passage, skill, remark, fromFile, variable, autoApprove } = compiled;
  const tool = candidate.kind === 'tool' && (candidate.value.native ?? compiled.server);
  const listing = skill && !skill.manual ? `${skill.name}: ${skill.description}` : undefined;
  const text = passage ? passageText({ key, ...passage }, RUN_DIR) : listing;
  const delivery = projection.deliveries.get(key);
  return {
    key,
    kind,
    provenance,
    freshness,
    path,
    enforced,
    offered,
    inclusion,
    reason: remark ? { ...decision.reason, message: `${decision.reason.message}; ${remark}` } : decision.reason,
    target: delivery?.target ?? null,
    nativeName: delivery?.nativeName,
    tokens: estimateTokens(text ?? ''),
    digest: hashOf(JSON.stringify([passage, skill, variable, autoApprove, tool && hashOf(tool)]), 12),
    fields: compiled.fields,
    localOnly:
      (candidate.kind === 'tool' && (isLocalOnly(candidate.value) || compiled.server?.transport === 'stdio')) ||
      undefined,
    text,
    fromFile: fromFile === true || undefined,
  };
}

export const compareItems = (a: Item, b: Item): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || compareText(a.key, b.key);

export function countOmitted(items: readonly Item[], unlisted: ReadonlyMap<string, number>): View['omitted'] {
  const counts = new Map(unlisted);
  for (const { inclusion, reason } of items)
    if (inclusion === 'omitted') counts.set(reason.code, (counts.get(reason.code) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => compareText(a, b)).map(([code, count]) => ({ code, count }));
}
