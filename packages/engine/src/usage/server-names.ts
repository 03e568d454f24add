// In mcp__a__b__c the server is "a" or "a__b". Only the names of the configured servers can tell.
import { idOf } from './context';
import type { Fact, Offer } from './facts';

const isAmbiguous = ({ kind, name }: Pick<Offer, 'kind' | 'name'>) => kind === 'server' && name.includes('__');

function settle(name: string, known: readonly string[]): string {
  const idOfServer = (server: string) => idOf({ kind: 'server', name: server });
  const ids = new Set(known.map(idOfServer));
  const parts = name.split('__');
  while (parts.length > 1 && !ids.has(idOfServer(parts.join('__')))) parts.pop();
  return parts.join('__') || name;
}

function settleOffers(offers: readonly Offer[], known: readonly string[]): Offer[] {
  const merged = new Map<string, Offer>();
  for (const given of offers) {
    const offer = isAmbiguous(given) ? { ...given, name: settle(given.name, known) } : given;
    const before = merged.get(idOf(offer));
    merged.set(idOf(offer), before ? { ...offer, tokens: (before.tokens ?? 0) + (offer.tokens ?? 0) } : offer);
  }
  return [...merged.values()];
}

/** `known` is asked only if a name is in doubt. */
export const withServerNames = <T extends Fact>(facts: readonly T[], known: () => readonly string[]): T[] =>
  facts.map((one) => {
    const fact: Fact = one;
    if (fact.type === 'use' && isAmbiguous(fact)) return { ...one, name: settle(fact.name, known()) };
    const isInDoubt = fact.type === 'offers' && fact.offers.some(isAmbiguous);
    return isInDoubt ? { ...one, offers: settleOffers(fact.offers, known()) } : one;
  });
