// Says what an export leaves out. A field counts as left out unless it is listed here, so a new one cannot go unnoticed.
import type { Declared } from '@bindery/engine';
import type { Entries, Item, List } from '@bindery/schema';
import type { CompiledView } from '../../core';
import { isExportableBase, isExportableExclusion, isExportableWaiver } from './export-settings';

/** Why a field is left out, or false if the bundle has it. */
type Fate<Entry> = (entry: Entry, item: Item | undefined) => string | false;

const NO_PLACE = 'a bundle has no place for that';

const exported = () => false as const;
/** It chooses what is in the View, and the bundle has what it chose. */
const applied = exported;
const ifOnDemand: Fate<unknown> = (_, item) => item?.inclusion !== 'on-demand' && 'its text is always loaded';
const ifServer: Fate<Entries['tools']> = ({ cli }) => cli !== undefined && 'it is no MCP server';
const selecting = { instructions: applied, knowledge: applied, tools: applied };

const FATES: { [L in List]: { [Field in keyof Entries[L]]?: Fate<Entries[L]> } } = {
  resources: {
    ...selecting,
    type: exported,
    name: exported,
    purpose: exported,
    facts: exported,
    endpoint: exported,
    ssh: exported,
    lastVerified: exported,
    credential: ({ credential }) => credential?.provider !== 'env' && 'only its provider is named',
  },
  instructions: {
    text: exported,
    path: exported,
    load: exported,
    global: applied,
    priority: applied,
    keywords: ifOnDemand,
    globs: ifOnDemand,
  },
  knowledge: {
    path: exported,
    uri: exported,
    mcpResource: exported,
    description: exported,
    load: exported,
    global: applied,
  },
  skills: { path: exported, global: applied },
  tools: {
    mcp: exported,
    native: exported,
    cli: exported,
    description: exported,
    global: applied,
    autoApprove: ifServer,
    modeCompatibility: ifServer,
  },
  projects: {
    ...selecting,
    skills: applied,
    root: applied,
    bindings: exported,
    facts: exported,
    related: exported,
    // Each variable has a note of its own.
    env: applied,
  },
  profiles: {
    harness: exported,
    model: exported,
    tokenBudget: exported,
    native: exported,
    warmup: exported,
    workspace: exported,
    extends: applied,
    include: applied,
    onDemand: applied,
    exclude: ({ exclude = [] }) =>
      !exclude.every(isExportableExclusion) &&
      `${exclude.filter((one) => !isExportableExclusion(one)).join(', ')} would exclude the bundle's own entries too`,
    base: ({ base }) => !isExportableBase(base) && `${base} is a session on this machine`,
    waive: ({ waive = [] }) =>
      !waive.every(isExportableWaiver) &&
      `the bundle has no ${waive.flatMap((one) => (isExportableWaiver(one) ? [] : one.at)).join(', ')}`,
    mcp: () => "Bindery's own server would open the other user's memory",
    switchOff: () => "it names what this machine's harness has of its own",
    persona: () => 'the persona is for each user to choose',
  },
};

function omittedFields({ list, entry }: Declared, item: Item | undefined): { field: string; reason: string }[] {
  const fates = FATES[list] as Record<string, Fate<unknown> | undefined>;
  return Object.entries(entry).flatMap(([field, value]) => {
    if (field === 'id' || value === undefined) return [];
    const reason = fates[field]?.(entry, item) ?? NO_PLACE;
    return reason ? { field, reason } : [];
  });
}

/** A sentence for each field that is left out, with the entries that have it. */
export function describeFieldsLeftOutOfExport({ catalog, view }: CompiledView): string[] {
  const sent = view.items.filter(({ inclusion }) => inclusion !== 'omitted');
  const items = new Map(sent.map((item) => [item.key, item]));
  const keys = [
    ...view.profile.chain.map((id) => `profile:${id}`),
    `project:${view.project.id ?? ''}`,
    ...items.keys(),
  ];
  const omissions = keys
    .flatMap((key) => catalog.byKey.get(key) ?? [])
    .flatMap((declared) =>
      omittedFields(declared, items.get(declared.key)).map((one) => ({ ...one, key: declared.key })),
    );
  const groups = new Map<string, string[]>();
  for (const { key, field, reason } of omissions) {
    const group = `${field}\n${reason}`;
    groups.set(group, [...(groups.get(group) ?? []), key]);
  }
  return [...groups].map(([group, owners]) => {
    const [field, reason] = group.split(/\n(.*)/s);
    return `"${field}" of ${owners.join(', ')} is left out: ${reason}.`;
  });
}

/** A sentence for each entry that was selected, and that the bundle still lacks. */
export function describeItemsLeftOutOfExport({ view: { items, diagnostics } }: CompiledView): string[] {
  const warned = new Set(diagnostics.filter(({ severity }) => severity === 'warning').map(({ item }) => item));
  const isWanted = ({ key, reason, provenance }: Item) =>
    warned.has(key) || (reason.code !== 'excluded' && provenance.some(({ action }) => action === 'selected'));
  return items
    .filter((item) => item.inclusion === 'omitted' && isWanted(item))
    .map(({ key, reason }) => `${key} is left out: ${reason.message}.`);
}
