// Bindery's skills share a harness's list with the user's own, so either may cost the other its description.
import type { Item } from '@bindery/schema';
import type { Report } from '../checks/report';
import { estimateTokens } from '../compile/tokens';
import type { Harness, Payload, Projection } from '../harnesses/harness';
import type { AddedSkill, RawNativeFile, NativeContext } from './collector';
import { findNative } from './inventory';
import { LISTED } from './skills';

export const addedSkillsOf = ({ skills }: Payload, { deliveries }: Projection): AddedSkill[] =>
  skills.flatMap(({ key, path }) => {
    const nativeName = deliveries.get(key)?.nativeName;
    return nativeName ? { key, path, nativeName } : [];
  });

/**
 * What Bindery adds depends on what the harness already has. So `files` is read without it, and `withSkills` reads again.
 * `draft` is an empty report, which holds back the warnings about size until they are final.
 */
export function readNative(harness: Harness, context: NativeContext, report: Report, draft: Report) {
  const files = findNative(harness, context, draft);
  report.add(...draft.diagnostics.filter(({ code }) => code !== 'native-truncated'));
  const withSkills = (addedSkills: readonly AddedSkill[]): RawNativeFile[] => {
    if (addedSkills.length) return findNative(harness, { ...context, addedSkills }, report);
    report.add(...draft.diagnostics);
    return files;
  };
  return { files, withSkills };
}

/** The item with the line that is left of it, if the harness shortens that. */
export function asListed(item: Item, listed: readonly RawNativeFile[]): Item {
  const line = item.kind === 'skill' ? listed.find((file) => file.item === item.key) : undefined;
  if (!line?.sent || line.reason.code === LISTED.reason.code) return item;
  const reason = { ...item.reason, message: `${item.reason.message}; ${line.reason.message}` };
  return { ...item, reason, text: line.sent, tokens: estimateTokens(line.sent) };
}
