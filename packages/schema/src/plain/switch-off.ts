import type { NativeFile } from '../native';
import { plural } from './wording';

export const SWITCH_OFF_LISTS = ['skills', 'plugins', 'subagents', 'servers'] as const;
export type SwitchOffList = (typeof SWITCH_OFF_LISTS)[number];

/** The kind in `native` that each list of a Profile's `switchOff` names. */
export const SWITCH_OFF_KINDS = {
  skills: 'skill',
  plugins: 'plugin',
  subagents: 'subagent',
  servers: 'mcp',
} as const satisfies Record<SwitchOffList, NativeFile['kind']>;

/** The reason's code for what a Profile's `switchOff` keeps out. */
export const SWITCHED_OFF = 'switched-off';

export const isSwitchedOff = (file: Pick<NativeFile, 'reason'> | undefined): boolean =>
  file?.reason.code === SWITCHED_OFF;

/** The status, as the terminal and the dashboard word it. */
export const nativeState = (file: Pick<NativeFile, 'status' | 'reason'>): string =>
  isSwitchedOff(file) ? 'off' : file.status;

/** The reason, with any saving. */
export const nativeReason = ({ reason, saved }: Pick<NativeFile, 'reason' | 'saved'>): string =>
  saved ? `${reason.message}, saving ${plural(saved, 'token')}` : reason.message;
