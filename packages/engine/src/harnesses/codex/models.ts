import { asString, dig, type Table } from '../../files/values';

// What differs between the models of Codex's built-in catalog, as `codex debug models` prints it.
const DEFAULT_MODEL = 'gpt-6.3-astra';
const DEFAULT_WINDOW = 272_000;
const WINDOWS = new Map([
  ['gpt-6.2-sol', 500_000],
  ['gpt-6.1-sol', 500_000],
  ['gpt-6.1-terra', 500_000],
  ['gpt-daybreak-red-latest', 372_000],
]);

export const modelOf = (values: Table): string => asString(values.model) ?? DEFAULT_MODEL;

export const contextWindowOf = (values: Table): number =>
  typeof values.model_context_window === 'number'
    ? values.model_context_window
    : (WINDOWS.get(modelOf(values)) ?? DEFAULT_WINDOW);

export function hasSubagentsV2(values: Table): boolean {
  const feature = dig(values, 'features', 'multi_agent_v2');
  return (dig(feature, 'enabled') ?? feature) === true;
}

/** These models get the tool that starts a subagent, and its list of roles, only by searching for it. */
export const defersRoles = (values: Table): boolean =>
  /^gpt-5\.(5|6-luna)/.test(modelOf(values)) && !hasSubagentsV2(values);

export const getsPluginGuide = (values: Table): boolean => /^gpt-(5\.[56]|daybreak-blue)/.test(modelOf(values));
