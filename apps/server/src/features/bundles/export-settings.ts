import { inherited, mergeTables, resolveProfile } from '@bindery/engine';
import type { Profile, Settings } from '@bindery/schema';
import { type CompiledView, requireEntry } from '../../core';

/** The Profile's settings, through `extends`, as far as a bundle's manifest can hold them. */
export function exportProfileSettings({ catalog, view }: CompiledView) {
  const chain = view.profile.chain.flatMap((one) => catalog.get('profiles', one)?.entry ?? []);
  const { harness, model } = resolveProfile(catalog, requireEntry(catalog, 'profiles', view.profile.id));
  const setting = <Name extends keyof Profile>(name: Name) => inherited(catalog, view.profile, name)?.value;
  const native = chain.reduce<Settings>((merged, entry) => mergeTables(merged, entry.native ?? {}, 'join'), {});
  return {
    harness,
    model,
    exclude: chain.flatMap(({ exclude = [] }) => exclude).filter(isExportableExclusion),
    tokenBudget: setting('tokenBudget'),
    base: isExportableBase(setting('base')) ? setting('base') : undefined,
    warmup: setting('warmup'),
    native: Object.keys(native).length ? native : undefined,
    waive: chain.flatMap(({ waive = [] }) => waive).filter(isExportableWaiver),
  };
}

/** An exclusion still applies to the other machine's entries. One for a whole kind would match the bundle's own too. */
export const isExportableExclusion = (selector: string): boolean => !selector.endsWith(':*');

export const isExportableBase = (base: unknown): boolean => base === 'default' || base === 'none';

/** It is about a setting that is exported, and not about a line of a file here. */
export const isExportableWaiver = ({ at }: { at: string }): boolean => /^(native|model|warmup)\b(?!.*:\d+$)/.test(at);
