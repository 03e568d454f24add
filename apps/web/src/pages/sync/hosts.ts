import type { Reply, v1 } from '../../api/client';

export type SyncResult = Reply<typeof v1.sync.$post>;
type HostId = SyncResult['hosts'][number];

export const HOSTS: Record<HostId, string> = {
  cursor: 'Cursor',
  windsurf: 'Windsurf',
  trae: 'Trae',
  catpaw: 'CatPaw',
  cline: 'Cline',
  copilot: 'Copilot in the editor',
  openclaw: 'OpenClaw',
};
export const HOST_IDS = Object.keys(HOSTS) as HostId[];

export const namesOf = (hosts: readonly HostId[]): string => hosts.map((id) => HOSTS[id]).join(', ');

export const ACTION_TONES = { create: 'added', update: 'changed', delete: 'removed', keep: 'same', refuse: 'error' };
