import { asBinding, type Launch, type LaunchRequest, type Overlay } from '@bindery/schema';

export const WORKSPACES = ['thread', 'assistant', 'none'] as const;
export const PERMISSIONS = ['ask', 'deny'] as const;

/** What is typed into the launch form. */
export interface Choices {
  prompt: string;
  notes: string[];
  /** Each as ROLE=RESOURCE. */
  bindings: string[];
  base: string;
  workspace: string;
  model: string;
  timeout: string;
  permissions: string;
  decisionTimeout: string;
  strict: boolean;
  keepTranscript: boolean;
}

const isStrict = (strict: LaunchRequest['strict']) => (Array.isArray(strict) ? strict.length > 0 : Boolean(strict));

/** A follow-up starts with all that its launch was given. */
export function choicesAfter(past: Launch | undefined): Choices {
  const { overlay, strict, keepTranscript, timeoutSeconds, permissions, decisionTimeoutSeconds } = past?.options ?? {};
  return {
    prompt: '',
    notes: [...(overlay?.notes ?? [])],
    bindings: Object.entries(overlay?.bindings ?? {}).map(([role, bound]) => `${role}=${asBinding(bound).resource}`),
    base: '',
    workspace: '',
    model: '',
    timeout: String(timeoutSeconds ?? ''),
    permissions: permissions ?? '',
    decisionTimeout: String(decisionTimeoutSeconds ?? ''),
    strict: isStrict(strict),
    keepTranscript: keepTranscript ?? past?.prompt !== undefined,
  };
}

export function parseBinding(text: string): [role: string, resource: string] | undefined {
  const [, role, resource] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/.exec(text) ?? [];
  return role && resource ? [role, resource] : undefined;
}

/** What the form has no field for, such as a fact or a binding's note, is kept from the launch that is resumed. */
export function overlayOf(choices: Choices, past: Launch | undefined): Overlay | undefined {
  const before = past?.options?.overlay;
  const notes = choices.notes.filter((note) => note.trim());
  const bindings = choices.bindings
    .map(parseBinding)
    .filter((pair) => pair !== undefined)
    .map(([role, resource]) => {
      const bound = before?.bindings?.[role];
      return [role, typeof bound === 'object' ? { ...bound, resource } : resource] as const;
    });
  if (!before && !notes.length && !bindings.length) return undefined;
  return {
    ...before,
    notes: notes.length ? notes : undefined,
    bindings: bindings.length ? Object.fromEntries(bindings) : undefined,
  };
}

/** A follow-up inherits a switch that it leaves out, so one that was turned off is sent as false. */
export function optionsOf(choices: Choices, past: Launch | undefined): LaunchRequest {
  const before = choicesAfter(past);
  const off = (name: 'strict' | 'keepTranscript') => (before[name] ? false : undefined);
  const strictness = before.strict ? past?.options?.strict : true;
  return {
    base: choices.base || undefined,
    workspace: WORKSPACES.find((one) => one === choices.workspace),
    model: choices.model.trim() || undefined,
    prompt: choices.prompt,
    overlay: overlayOf(choices, past),
    strict: choices.strict ? strictness : off('strict'),
    keepTranscript: choices.keepTranscript || off('keepTranscript'),
    timeoutSeconds: choices.timeout ? Number(choices.timeout) : undefined,
    permissions: PERMISSIONS.find((one) => one === choices.permissions),
    decisionTimeoutSeconds: choices.decisionTimeout ? Number(choices.decisionTimeout) : undefined,
  };
}
