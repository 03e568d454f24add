import { formatNumber, type Problem } from '@bindery/schema';
import { createEffect, createMemo, on, Show } from 'solid-js';
import type { Reply, v1 } from '../../api/client';
import { Card } from '../../components/layout';
import { ProblemNote, withFix } from '../../components/loaded';

const CloseButton = (props: { onClose: () => void }) => (
  <button class="small" aria-label="Close the document" onClick={() => props.onClose()}>
    Close
  </button>
);

/** Takes the place of a document that was deleted while it was open, or that this project or Profile does not have. */
export const UnreadableCard = (props: { id: string; problem: Problem | undefined; onClose: () => void }) => (
  <Show when={props.problem}>
    <Card title={props.id} aside={<CloseButton onClose={props.onClose} />}>
      <ProblemNote
        problem={withFix(
          props.problem,
          'document-unknown',
          'It may have been moved or deleted. Open one of the matches.',
        )}
      />
    </Card>
  </Show>
);

/** One part of a document. `visit` changes whenever the user asks for another place in it. */
export function DocumentCard(props: {
  part: Reply<typeof v1.search.document.$get>;
  visit: string | undefined;
  hasPassage: boolean;
  onMove: (offset: number) => void;
  onClose: () => void;
}) {
  let pre: HTMLPreElement | undefined;
  const pieces = createMemo(() => {
    const { text, highlight = { start: 0, end: 0 } } = props.part;
    const [start, end] = [highlight.start, highlight.end].map((at) => Math.max(0, at));
    return [text.slice(0, start), text.slice(start, end), text.slice(end)];
  });
  const visit = createMemo(() => props.visit);
  // Not when the file changes, which must leave the scroll position and the focus alone.
  createEffect(
    on(visit, (current) => {
      if (!pre || current === undefined) return;
      pre.scrollTop = (pre.querySelector('mark')?.offsetTop ?? 0) - pre.clientHeight / 3;
      pre.focus({ preventScroll: true });
      pre.closest('.card')?.scrollIntoView({ block: 'nearest' });
    }),
  );
  const Move = (button: { to: number | null; children: string }) => (
    <button disabled={button.to === null} onClick={() => props.onMove(button.to ?? 0)}>
      {button.children}
    </button>
  );
  return (
    <Card title={props.part.id} aside={<CloseButton onClose={props.onClose} />}>
      <Show when={props.hasPassage && !props.part.highlight}>
        <p class="note warn">The passage that was found is no longer in this document.</p>
      </Show>
      <pre
        ref={(element) => (pre = element)}
        class="sample"
        tabindex="0"
        role="group"
        aria-label="the document"
        onKeyDown={(event) => event.key === 'Escape' && props.onClose()}
      >
        {pieces()[0]}
        <Show when={pieces()[1]}>
          <mark>{pieces()[1]}</mark>
        </Show>
        {pieces()[2]}
      </pre>
      <Show when={props.part.previousOffset !== null || props.part.nextOffset !== null}>
        <div class="row spread">
          <Move to={props.part.previousOffset}>Read back</Move>
          <span class="muted">
            Lines {formatNumber(props.part.line)} to {formatNumber(props.part.lastLine)} of{' '}
            {formatNumber(props.part.lines)}
          </span>
          <Move to={props.part.nextOffset}>Read on</Move>
        </div>
      </Show>
    </Card>
  );
}
