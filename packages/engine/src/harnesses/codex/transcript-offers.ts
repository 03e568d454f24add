// What Codex's developer messages and tool list offered.
import { asList, asString, dig, type Table } from '../../files/values';
import { type Fact, type Offer, offerOf, serverOffers, textFact } from '../../usage/facts';

const OWN_ROLES = ['default', 'explorer', 'worker', 'awaiter'];
const OWN_SERVERS = ['codex_tui', 'codex_apps'];

/** A server's tools share a namespace, which is named mcp__SERVER. */
const serversIn = (namespaces: readonly (readonly [name: string, text: () => string])[]): Offer[] =>
  serverOffers(namespaces.map(([name, text]) => [`${name}__`, text])).map((offer) => ({
    ...offer,
    builtIn: OWN_SERVERS.includes(offer.name) || undefined,
  }));

/** A long list names each folder once, as r0, r1 and so on. */
function skillsIn(text: string): Offer[] {
  const roots = new Map([...text.matchAll(/^- `(r\d+)` = `(.*)`$/gm)].map(([, name, path]) => [name, path]));
  return [...text.matchAll(/^- (\S+): (?:.* )?\(file: ([^\n]*)\)$/gm)].map(([line, name = '', file = '']) => {
    const path = file.replace(/^r\d+/, (root) => roots.get(root) ?? root);
    return offerOf('skill', name, line, { path, builtIn: path.includes('/skills/.system/') || undefined });
  });
}

function offersIn(text: string): Fact[] {
  if (text.startsWith('<skills_instructions>'))
    return [{ type: 'offers', offers: skillsIn(text), complete: ['skill'] }];
  if (!text.startsWith('<tools>')) return [];
  const servers = [...text.matchAll(/^- (mcp__[^\s:]+).*/gm)].map(([line, name = '']) => [name, () => line] as const);
  return [{ type: 'offers', offers: serversIn(servers), complete: [] }];
}

export const factsOfDeveloperText = (texts: readonly string[]): Fact[] => [
  textFact(texts, false),
  ...texts.flatMap(offersIn),
];

export function factsOfTools(payload: Table): Fact[] {
  const namespaces = asList(payload.tools);
  const spawn = namespaces
    .flatMap((one) => asList(dig(one, 'tools')))
    .find((one) => dig(one, 'name') === 'spawn_agent');
  const roles = asString(dig(spawn, 'parameters', 'properties', 'agent_type', 'description')) ?? '';
  const subagents = roles.split(/^(?=\S+: \{$)/m).flatMap((entry) => {
    const name = /^(\S+): \{\n/.exec(entry)?.[1];
    return name ? offerOf('subagent', name, entry, { builtIn: OWN_ROLES.includes(name) || undefined }) : [];
  });
  const servers = serversIn(namespaces.map((one) => [asString(dig(one, 'name')) ?? '', () => JSON.stringify(one)]));
  return [{ type: 'offers', offers: [...subagents, ...servers], complete: subagents.length ? ['subagent'] : [] }];
}
