// The fixed names.

export const LAYERS = ['user', 'project', 'profile', 'session'] as const;

/** In the order that a View lists them. */
export const KINDS = [
  'binding',
  'resource',
  'fact',
  'note',
  'instruction',
  'knowledge',
  'skill',
  'tool',
  'env',
] as const;

/** Worst first. `check-failed` could not be checked; `unchecked` is not Bindery's to check. */
export const CHECK_STATES = ['missing', 'stale', 'check-failed', 'unchecked', 'fresh'] as const;

export const LAUNCH_STATUSES = ['running', 'succeeded', 'failed', 'cancelled', 'lost'] as const;

export const PERMISSION_CHOICES = ['allow', 'allow-for-launch', 'deny'] as const;

/** Each manifest list, with the word for one of its entries. */
export const NOUNS = {
  resources: 'resource',
  instructions: 'instruction',
  knowledge: 'knowledge',
  skills: 'skill',
  tools: 'tool',
  projects: 'project',
  profiles: 'profile',
} as const;
export type List = keyof typeof NOUNS;
export const LISTS = Object.keys(NOUNS) as List[];

/** The lists whose entries can become items of a View. */
export const ITEM_LISTS = ['resources', 'instructions', 'knowledge', 'skills', 'tools'] as const;
export type ItemList = (typeof ITEM_LISTS)[number];

export const keyOf = (list: List, id: string): string => `${NOUNS[list]}:${id}`;

export function splitKey(key: string): { kind: string; id: string } {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, Math.max(colon, 0)), id: key.slice(colon + 1) };
}

export const listOfKind = (kind: string): List | undefined => LISTS.find((list) => NOUNS[list] === kind);

/** What the agent says and does: held in memory, and shown only with the token. */
export const OUTPUT_EVENTS = ['run.message', 'run.tool_call', 'run.tool_result', 'run.notice'] as const;
/** Made up for each stream, and never stored. */
export const STREAM_EVENTS = ['stream.gap', 'stream.withheld', 'files.changed', 'time.passed'] as const;
