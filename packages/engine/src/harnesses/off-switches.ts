import type { SwitchOffList } from '@bindery/schema';
import type { NativeContext, RawNativeFile } from '../native/collector';

/** What a launch switches off, by the names that the harness uses. Servers are in `Payload.switchedOff`. */
export type OffNames = Readonly<Record<Exclude<SwitchOffList, 'servers'>, readonly string[]>>;

export interface OwnThing extends Pick<RawNativeFile, 'plugin'> {
  readonly list: SwitchOffList;
  readonly name: string;
}

/** How far a harness can switch off its own things for one launch. */
export interface OffSwitches {
  /** What it ships with. No View lists these. */
  readonly builtIn: Partial<Record<SwitchOffList, readonly string[]>>;
  /** Why it cannot switch this off. Undefined if it can. */
  refuse(thing: OwnThing, context: NativeContext): string | undefined;
}

export const NO_SWITCH = 'it has no such switch for one launch';
