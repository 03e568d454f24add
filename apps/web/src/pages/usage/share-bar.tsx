/** Draws the figure beside it, against the largest of its column. */
export const ShareBar = (props: { part: number; whole: number; isWarning?: boolean }) => (
  <span class="share" aria-hidden="true">
    <span
      class="fill"
      classList={{ native: props.isWarning }}
      style={{ width: `${(100 * props.part) / Math.max(props.whole, 1)}%` }}
    />
  </span>
);
