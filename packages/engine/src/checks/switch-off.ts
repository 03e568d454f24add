import { type Diagnostic, diagnostic, NATIVE_NOUNS, plural, suggest, SWITCH_OFF_KINDS } from '@bindery/schema';
import { groupBy, unique } from '../files/values';
import type { Harness, Payload } from '../harnesses/harness';
import type { OwnThing } from '../harnesses/off-switches';
import type { RawNativeFile } from '../native/collector';
import { isOn, isThing, type OffChoice } from '../native/switch-off';

const NAMED = 5;
const OUTRANKED = 'another of its settings outranks the switch';
const KEEPS_INSTRUCTIONS = 'it removes the tools, but still starts the server and sends its instructions';

interface Switching {
  readonly harness: Harness;
  /** The Profile's key. */
  readonly item: string;
  readonly off: OffChoice;
  /** With the switches applied. */
  readonly found: readonly RawNativeFile[];
  readonly payload: Payload;
}

const nounOf = ({ list }: OwnThing) => NATIVE_NOUNS[SWITCH_OFF_KINDS[list]];

function stillOn({ harness, item, off, found }: Switching): Diagnostic[] {
  const kept = off.things.flatMap((thing) => {
    const files = found.filter((file) => isThing(file, thing));
    // A built-in one is in no list, so only a refusal tells of it.
    if (files.length ? !files.some(isOn) : !thing.refusal) return [];
    return { ...thing, why: thing.refusal ?? (thing.list === 'servers' ? KEEPS_INSTRUCTIONS : OUTRANKED) };
  });
  return [...groupBy(kept, ({ list, why }) => `${list} ${why}`).values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const names = unique(group.map(({ name }) => name));
    const rest = names.length > NAMED ? ` and ${plural(names.length - NAMED, 'other')}` : '';
    return diagnostic('switch-off-unsupported', {
      item,
      message: `${harness.name} cannot switch off the ${nounOf(first)}${names.length > 1 ? 's' : ''} ${names.slice(0, NAMED).join(', ')}${rest}: ${first.why}.`,
      fix: `Change ${harness.name}'s own settings instead, or take that out of switchOff.${first.list}.`,
    });
  });
}

function unmatched({ harness, item, off, found, payload }: Switching): Diagnostic[] {
  return off.unmatched.map((thing) => {
    const { list, name } = thing;
    const listed = found.flatMap((file) => (file.kind === SWITCH_OFF_KINDS[list] && file.name) || []);
    const known = [...listed, ...(harness.offSwitches?.builtIn[list] ?? [])];
    const added = list === 'skills' || list === 'servers' ? payload[list].find((one) => one.name === name) : undefined;
    // A plugin's part may be typed without its plugin, and a plugin without its marketplace.
    const whole = known.find((one) => one.endsWith(`:${name}`));
    const spellings = known.flatMap((one) => [one, one.replace(/@[^@]*$/, '')]);
    return diagnostic('switch-off-unmatched', {
      item,
      message: `switchOff.${list} names "${name}", and ${harness.name} has no such ${nounOf(thing)} of its own here.`,
      fix: added
        ? `Bindery adds that one, so put ${added.key} in the Profile's exclude.`
        : suggest(whole ?? name, spellings, 'Remove the name, unless another folder or harness has it.'),
    });
  });
}

/** What a Profile's `switchOff` names in vain. */
export const checkSwitchOff = (switching: Switching): Diagnostic[] => [...stillOn(switching), ...unmatched(switching)];
