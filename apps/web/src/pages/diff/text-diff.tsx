import { plural } from '@bindery/schema';
import { diffLines } from 'diff';
import { createMemo, createSignal, For, Show } from 'solid-js';

const CONTEXT_LINES = 3;
const FIRST_LINES = 12;

function folded(text: string): string {
  const lines = text.trimEnd().split('\n');
  const hidden = lines.length - 2 * CONTEXT_LINES;
  return hidden > 1
    ? [...lines.slice(0, CONTEXT_LINES), `⋯ ${plural(hidden, 'unchanged line')}`, ...lines.slice(-CONTEXT_LINES)].join(
        '\n',
      )
    : text;
}

/** A stretch of both texts: the same on both, or what gave way to what. */
interface Stretch {
  same?: string;
  old?: string;
  now?: string;
}

function stretchesOf(a: string, b: string): Stretch[] {
  const ended = (text: string) => (text && !text.endsWith('\n') ? `${text}\n` : text);
  const parts = diffLines(ended(a), ended(b), { timeout: 500 });
  if (!parts) return [{ old: a, now: b }];
  const stretches: Stretch[] = [];
  for (const { value, added, removed } of parts) {
    const last = stretches.at(-1);
    if (added && last?.old) last.now = value;
    else if (added) stretches.push({ now: value });
    else stretches.push(removed ? { old: value } : { same: value });
  }
  return stretches;
}

function Changed(props: Stretch & { stops?: boolean }) {
  const [whole, setWhole] = createSignal(false);
  const linesOf = (text = '') => text.replace(/\n$/, '').split('\n');
  const shown = (text?: string) =>
    linesOf(text)
      .slice(0, whole() ? undefined : FIRST_LINES)
      .join('\n') || ' ';
  const hidden = () => Math.max(linesOf(props.old).length, linesOf(props.now).length) - FIRST_LINES;
  return (
    <>
      <div class="text-diff" tabindex={props.stops ? -1 : undefined} data-change={props.stops ? '' : undefined}>
        <pre>{props.old && <del>{shown(props.old)}</del>}</pre>
        <pre>{props.now && <ins>{shown(props.now)}</ins>}</pre>
      </div>
      <Show when={hidden() > 0}>
        <button type="button" class="link more" aria-expanded={whole()} onClick={() => setWhole(!whole())}>
          {whole() ? 'Show less' : `Show ${plural(hidden(), 'more line')}`}
        </button>
      </Show>
    </>
  );
}

/** With `stops`, the keys that step through changes stop at each changed stretch. */
export function TextDiff(props: { a: string; b: string; stops?: boolean }) {
  // A refresh that changes neither text must not close what the reader opened.
  const a = createMemo(() => props.a);
  const b = createMemo(() => props.b);
  const stretches = createMemo(() => stretchesOf(a(), b()));
  return (
    <For each={stretches()}>
      {({ same, old, now }) =>
        same === undefined ? (
          <Changed old={old} now={now} stops={props.stops} />
        ) : (
          <div class="text-diff same">
            <pre>{folded(same)}</pre>
            <pre aria-hidden="true">{folded(same)}</pre>
          </div>
        )
      }
    </For>
  );
}
