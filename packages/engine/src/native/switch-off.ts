// A Profile's `switchOff`. The harness's files are read with the switches and without, and what is gone is off.
import { isAvailable, SWITCH_OFF_KINDS, SWITCH_OFF_LISTS, SWITCHED_OFF, type SwitchOffList } from '@bindery/schema';
import { groupBy, unique } from '../files/values';
import type { Harness } from '../harnesses/harness';
import { NO_SWITCH, type OffNames, type OwnThing } from '../harnesses/off-switches';
import type { ResolvedProfile } from '../resolve/profile';
import { type NativeContext, type RawNativeFile, reason } from './collector';

export interface OffChoice {
  /** Undefined if there are none. */
  readonly names: OffNames | undefined;
  readonly servers: readonly string[];
  /** What the Profile names and the harness has on, with any reason why it stays on. */
  readonly things: readonly (OwnThing & { readonly refusal?: string })[];
  readonly unmatched: readonly OwnThing[];
}

const withoutMarket = (name: string) => name.replace(/@[^@]*$/, '');

/** Some harnesses name a plugin with its marketplace and some without, and one Profile may serve both. */
const isNamed = (list: SwitchOffList, typed: string, name: string) =>
  typed === name || (list === 'plugins' && (typed === withoutMarket(name) || withoutMarket(typed) === name));

/** A skill that a full list has no room for would come back as soon as there is some. */
export const isOn = (file: RawNativeFile): boolean =>
  isAvailable(file) || (file.kind === 'skill' && file.reason.code === 'over-budget');

export const isThing = (file: RawNativeFile, { list, name }: OwnThing): boolean =>
  file.kind === SWITCH_OFF_KINDS[list] && file.name === name;

export function chooseOff(
  harness: Harness,
  { switchOff }: Pick<ResolvedProfile, 'switchOff'>,
  files: readonly RawNativeFile[],
  context: NativeContext,
): OffChoice {
  const switches = harness.offSwitches;
  const things: OffChoice['things'][number][] = [];
  const unmatched: OwnThing[] = [];
  for (const list of SWITCH_OFF_LISTS)
    for (const typed of switchOff[list]) {
      const named = files.filter(
        ({ kind, name = '' }) => kind === SWITCH_OFF_KINDS[list] && isNamed(list, typed, name),
      );
      const found: OwnThing[] = named.filter(isOn).map(({ name = '', plugin }) => ({ list, name, plugin }));
      if (!found.length && switches?.builtIn[list]?.includes(typed)) found.push({ list, name: typed });
      // Without switches, as for files that sync writes, no spelling would help.
      else if (!named.length && switches) unmatched.push({ list, name: typed });
      things.push(...found.map((one) => ({ ...one, refusal: switches ? switches.refuse(one, context) : NO_SWITCH })));
    }
  const chosen = (list: SwitchOffList) =>
    unique(things.filter((one) => one.list === list && !one.refusal).map(({ name }) => name)).sort();
  const names = { skills: chosen('skills'), plugins: chosen('plugins'), subagents: chosen('subagents') };
  const hasNames = Object.values(names).some(({ length }) => length);
  return { names: hasNames ? names : undefined, servers: chosen('servers'), things, unmatched };
}

const OFF = { status: 'ignored', reason: reason(SWITCHED_OFF, 'switched off by the Profile') } as const;
const OFF_WITH_PLUGIN = { ...OFF, reason: reason(SWITCHED_OFF, 'switched off with a plugin') };
const WITHOUT_TOOLS = reason(
  'tools-denied',
  "the Profile's switchOff removes its tools, but its instructions are sent",
);

const identityOf = ({ kind, path, name, plugin, item, line, importedBy }: RawNativeFile) =>
  JSON.stringify([kind, path, name, plugin, item, line, importedBy]);

/** `before` was read without the switches, and `after` with them. Each that is off keeps its place, and its `was`. */
export function markOff(
  harness: Harness,
  { servers, things }: OffChoice,
  before: readonly RawNativeFile[],
  after: readonly RawNativeFile[],
): RawNativeFile[] {
  const counterparts = groupBy(after, identityOf);
  const marked = before.map((was): RawNativeFile => {
    const now = counterparts.get(identityOf(was))?.shift();
    if (!isOn(was)) return now && isOn(now) ? now : was;
    const isServerOff = was.kind === 'mcp' && servers.includes(was.name ?? '');
    if (now && isOn(now) && !isServerOff) return now;
    if (now && isOn(now) && harness.keepsServerInstructions) return { ...now, reason: WITHOUT_TOOLS };
    const { path, kind, name, plugin, importedBy, summary, line, fingerprint, item } = was;
    const verdict = things.some((thing) => !thing.refusal && isThing(was, thing)) ? OFF : OFF_WITH_PLUGIN;
    return { path, kind, name, plugin, importedBy, summary, line, fingerprint, item, was, ...verdict };
  });
  return [...marked, ...[...counterparts.values()].flat().filter(isOn)];
}
