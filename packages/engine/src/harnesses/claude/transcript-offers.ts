// The rows in which Claude Code notes what it sent.
import { asList, asString, asStrings, asTable, dig, type Table } from '../../files/values';
import { type Fact, type Offer, offerOf, serverOffers, textFact } from '../../usage/facts';
import { OWN_SKILLS } from './skill-budget';

const REMEMBERED_PROMPTS = 4;

const offered = (offers: readonly Offer[], ...complete: Offer['kind'][]): Fact => ({
  type: 'offers',
  offers,
  complete,
});

function skillsIn({ names, content }: Table): Offer[] {
  const entries = (asString(content) ?? '').split(/\n(?=- )/);
  const byName = new Map(entries.map((entry) => [/^- (\S+?):?(?:\s|$)/.exec(entry)?.[1], entry]));
  const listed = Array.isArray(names) ? asStrings(names) : [...byName.keys()].filter((name) => name !== undefined);
  return listed.map((name) =>
    offerOf('skill', name, byName.get(name) ?? `- ${name}`, { builtIn: OWN_SKILLS.includes(name) || undefined }),
  );
}

function subagentsIn({ addedTypes, addedLines, builtInTypes }: Table): Offer[] {
  const [lines, builtIn] = [asStrings(addedLines), asStrings(builtInTypes)];
  return asStrings(addedTypes).map((name, index) =>
    offerOf('subagent', name, lines[index] ?? name, { builtIn: builtIn.includes(name) || undefined }),
  );
}

const filesIn = ({ files }: Table): Offer[] =>
  asList(files)
    .map(asTable)
    .filter(({ path }) => typeof path === 'string')
    .map(({ path, content }) => offerOf('instructions', path as string, asString(content) ?? ''));

/** In a terminal, the first prompt does not wait for the servers. */
const factsOfDeferredTools = ({ addedNames, pendingMcpServers }: Table): Fact[] => [
  offered(serverOffers(asStrings(addedNames).map((name) => [name, () => name]))),
  { type: 'starting', servers: asStrings(pendingMcpServers) },
];

export function factsOfAttachment(attachment: Table): Fact[] {
  switch (attachment.type) {
    case 'skill_listing':
      return [offered(skillsIn(attachment), 'skill')];
    case 'agent_listing_delta':
      return [offered(subagentsIn(attachment), 'subagent')];
    case 'deferred_tools_delta':
      return factsOfDeferredTools(attachment);
    case 'instructions':
      return [offered(filesIn(attachment), 'instructions')];
    case 'hook_additional_context':
      return [textFact(asStrings(attachment.content), false)].filter(({ lines }) => lines);
    default:
      return [];
  }
}

/** A version that logs its requests' system prompt and tools also logs all else that it offers. */
export function factsOfShape({ shape, shapeHash }: Table, notes: Table): Fact[] {
  const system = asList(dig(shape, 'system')).flatMap((block) => asString(dig(block, 'text')) ?? []);
  const earlier = Object.entries(asTable(notes.prompts)).slice(1 - REMEMBERED_PROMPTS);
  notes.prompts = Object.fromEntries([...earlier, [`#${asString(shapeHash)}`, textFact(system, true).lines]]);
  const tools = asList(dig(shape, 'tools')).filter((tool) => !dig(tool, 'defer_loading'));
  const servers = serverOffers(tools.map((tool) => [asString(dig(tool, 'name')) ?? '', () => JSON.stringify(tool)]));
  return [offered(servers, 'server', 'skill', 'subagent', 'instructions')];
}

/** A system prompt is logged once, and later requests refer to it. Those for a title or a summary have their own. */
export function factsOfRequest({ shapeHash, querySource }: Table, notes: Table): Fact[] {
  const lines = asString(dig(notes, 'prompts', `#${asString(shapeHash)}`));
  const isTurn = /^(sdk|repl_main_thread)/.test(asString(querySource) ?? '');
  if (!isTurn || lines === undefined || notes.promptInForce === shapeHash) return [];
  notes.promptInForce = shapeHash;
  return [{ type: 'text', lines, replaces: true }];
}
