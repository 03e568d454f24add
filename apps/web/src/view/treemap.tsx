import { formatNumber, type PartGroup, plural, type RequestPart } from '@bindery/schema';
import { createMemo, createSignal, Index, onCleanup, Show } from 'solid-js';
import { type Box, labelDirectionOf, placeGroups } from './treemap-layout';
import { TreemapLegend } from './treemap-legend';

const MOST_UNCOUNTED = 12;

const styleOf = ({ left, top, width, height }: Box) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** For the eye and the pointer. The table below it serves keyboards and screen readers. */
export function Treemap(props: {
  groups: readonly PartGroup[];
  harness: string;
  selected: string | undefined;
  /** Without an id, the tile stands for no single item. */
  onPick: (id: string | undefined) => void;
}) {
  const [size, setSize] = createSignal({ width: 0, height: 0 });
  const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
  onCleanup(() => observer.disconnect());
  const placed = createMemo(() => placeGroups(props.groups, size().width, size().height));
  const uncounted = () => props.groups.flatMap(({ parts }) => parts.filter((part) => part.uncounted));
  const isSelected = ({ id }: RequestPart) => id !== undefined && id === props.selected;
  return (
    <div class="treemap">
      <div
        class="sized"
        role="img"
        aria-label="A treemap of the request. The table below has the same parts."
        hidden={!props.groups.some(({ tokens }) => tokens)}
        ref={(element) => observer.observe(element)}
      >
        <Index each={placed()}>
          {(one) => (
            <div class={`from-${one().group.origin}`}>
              <Show when={one().hasHeading}>
                <span class="heading" style={styleOf(one().box)} title={one().group.label}>
                  <b>{one().group.label}</b> {formatNumber(one().group.tokens)}
                </span>
              </Show>
              <Index each={one().tiles}>
                {(tile) => (
                  <div
                    class="tile"
                    classList={{ selected: isSelected(tile().part), down: labelDirectionOf(tile().box) === 'down' }}
                    style={styleOf(tile().box)}
                    title={`${tile().part.label}: about ${plural(tile().part.tokens, 'token')}`}
                    onClick={() => props.onPick(tile().part.id)}
                  >
                    <Show when={labelDirectionOf(tile().box)}>
                      <span>{tile().part.shortLabel}</span>
                      <Show when={Math.min(tile().box.width, tile().box.height) >= 36}>
                        <span>{formatNumber(tile().part.tokens)}</span>
                      </Show>
                    </Show>
                  </div>
                )}
              </Index>
            </div>
          )}
        </Index>
      </div>
      <TreemapLegend placed={placed()} harness={props.harness} />
      <Show when={uncounted().length}>
        <p class="heading">
          <b>Not counted</b> and not to scale
        </p>
        <div class="uncounted">
          <Index each={uncounted().slice(0, MOST_UNCOUNTED)}>
            {(part) => (
              <div
                class="tile"
                classList={{ selected: isSelected(part()) }}
                title={`${part().label}: ${part().uncounted}`}
                onClick={() => props.onPick(part().id)}
              >
                <span>{part().shortLabel}</span>
                <span>{part().measured ? `${formatNumber(part().measured ?? 0)} as measured` : part().noun}</span>
              </div>
            )}
          </Index>
          <Show when={uncounted().length > MOST_UNCOUNTED}>
            <div class="tile" onClick={() => props.onPick(undefined)}>
              <span>{formatNumber(uncounted().length - MOST_UNCOUNTED)} more</span>
            </div>
          </Show>
        </div>
      </Show>
    </div>
  );
}
