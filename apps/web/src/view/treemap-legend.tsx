import { formatNumber, type PartGroup, plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { labelDirectionOf, type PlacedGroup } from './treemap-layout';

const ORIGINS: readonly PartGroup['origin'][] = ['bindery', 'native', 'plugin'];
const MOST_NAMED = 4;

/** Says what each colour stands for, and names the tiles that have no room for a label. */
export function TreemapLegend(props: { placed: readonly PlacedGroup[]; harness: string }) {
  const meaningOf = (origin: PartGroup['origin']) =>
    ({ bindery: 'From Bindery', native: `Loaded by ${props.harness} itself`, plugin: 'From plugins' })[origin];
  const groupsOf = (origin: PartGroup['origin']) => props.placed.filter(({ group }) => group.origin === origin);
  const tokensOf = (origin: PartGroup['origin']) => groupsOf(origin).reduce((sum, { group }) => sum + group.tokens, 0);

  function nameUnlabelled(origin: PartGroup['origin']): string {
    const parts = groupsOf(origin)
      .flatMap(({ tiles }) => tiles.filter(({ box }) => !labelDirectionOf(box)).map(({ part }) => part))
      .sort((a, b) => b.tokens - a.tokens);
    const names = parts.slice(0, MOST_NAMED).map(({ shortLabel, tokens }) => `${shortLabel} (${formatNumber(tokens)})`);
    const more = parts.length > MOST_NAMED ? ` and ${formatNumber(parts.length - MOST_NAMED)} more` : '';
    return parts.length ? `. Too small to label: ${names.join(', ')}${more}` : '';
  }

  return (
    <Show when={props.placed.length}>
      <ul class="colours" aria-label="What the colours mean">
        <For each={ORIGINS.filter((origin) => groupsOf(origin).length)}>
          {(origin) => (
            <li class={`from-${origin}`}>
              <b>{meaningOf(origin)}</b> {plural(tokensOf(origin), 'token')}
              {nameUnlabelled(origin)}
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}
