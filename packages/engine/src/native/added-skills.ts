// Bindery's skills share a harness's list with the user's own, so either may cost the other its description.
import type { Item } from '@bindery/schema';
import { Report } from '../checks/report';
import { estimateTokens } from '../compile/tokens';
import type { Harness, Payload, Projection } from '../harnesses/harness';
import type { ResolvedProfile } from '../resolve/profile';
import type { AddedSkill, RawNativeFile, NativeContext } from './collector';
import { findNative } from './inventory';
import { LISTED } from './skills';
import { chooseOff, markOff } from './switch-off';

export const addedSkillsOf = ({ skills }: Payload, { deliveries }: Projection): AddedSkill[] =>
  skills.flatMap(({ key, path }) => {
    const nativeName = deliveries.get(key)?.nativeName;
    return nativeName ? { key, path, nativeName } : [];
  });

/**
 * What Bindery adds depends on what the harness already has. So `files` is read without it, and `withSkills` reads again.
 * The warnings about size are held back until they are final.
 */
export function readNative(harness: Harness, context: NativeContext, profile: ResolvedProfile, report: Report) {
  const emptyReport = () => new Report(context.host, []);
  let draft = emptyReport();
  const bare = findNative(harness, context, draft);
  const off = chooseOff(harness, profile, bare, context);
  const switched = { ...context, off: off.names };
  const marked = (before: RawNativeFile[], after: RawNativeFile[]) =>
    off.things.length ? markOff(harness, off, before, after) : after;
  if (off.names) draft = emptyReport();
  const files = marked(bare, off.names ? findNative(harness, switched, draft) : bare);
  report.add(...draft.diagnostics.filter(({ code }) => code !== 'native-truncated'));
  const withSkills = (addedSkills: readonly AddedSkill[]): RawNativeFile[] => {
    if (!addedSkills.length) {
      report.add(...draft.diagnostics);
      return files;
    }
    const after = findNative(harness, { ...switched, addedSkills }, report);
    return marked(off.names ? findNative(harness, { ...context, addedSkills }, emptyReport()) : after, after);
  };
  return { files, off, withSkills };
}

/** The item with the line that is left of it, if the harness shortens that. */
export function asListed(item: Item, listed: readonly RawNativeFile[]): Item {
  const line = item.kind === 'skill' ? listed.find((file) => file.item === item.key) : undefined;
  if (!line?.sent || line.reason.code === LISTED.reason.code) return item;
  const reason = { ...item.reason, message: `${item.reason.message}; ${line.reason.message}` };
  return { ...item, reason, text: line.sent, tokens: estimateTokens(line.sent) };
}
