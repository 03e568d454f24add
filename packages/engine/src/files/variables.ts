import type { Env, Host } from '../host';

const REFERENCE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export interface VariableReference {
  readonly name: string;
  readonly fallback: string | undefined;
}

/** Each `${NAME}` or `${NAME:-fallback}` in a value. */
export const variablesIn = (template: string): VariableReference[] =>
  [...template.matchAll(REFERENCE)].map(([, name = '', fallback]) => ({ name, fallback }));

/** NAME, when the value is `${NAME}` and nothing else. */
export const soleVariable = (template: string): string | undefined => /^\$\{([A-Za-z_]\w*)\}$/.exec(template)?.[1];

export const expandVariables = (template: string, env: Env): string =>
  template.replace(REFERENCE, (_, name: string, fallback: string | undefined) => env[name] || (fallback ?? ''));

export const unsetVariables = (template: string, env: Env): string[] =>
  variablesIn(template).flatMap(({ name, fallback }) => (env[name] || fallback !== undefined ? [] : name));

/** Whether any of these variables switches something on. */
export const isOn = ({ env }: Host, ...names: string[]): boolean =>
  names.some((name) => /^(1|true)$/i.test(env[name] ?? ''));
