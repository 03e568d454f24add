import { asBinding, type Overlay, type StoredOverlay } from '@bindery/schema';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { duration, secondsUntil } from '../../components/format';
import { ProblemNote } from '../../components/loaded';
import { announce } from '../../api/notice';
import { WriteButton } from '../../components/write-button';

const MAX_NAME = 80;

export const describeOverlay = ({ notes = [], facts = {}, bindings = {}, resources = {}, waive = [] }: Overlay) =>
  [
    ...notes,
    ...Object.entries(bindings).map(([role, bound]) => `${role} → ${asBinding(bound).resource}`),
    ...Object.entries(facts).map(([name, value]) => `${name} = ${typeof value === 'object' ? value.task : value}`),
    ...Object.entries(resources).map(([id, changes]) => `${id}: ${Object.values(changes).join(', ')}`),
    ...waive.map(({ code, at }) => `waives ${code} at ${at}`),
  ].join('; ');

function nameOf(overlay: Overlay): string {
  const text = describeOverlay(overlay);
  return text.length > MAX_NAME ? `${text.slice(0, MAX_NAME)}…` : text;
}

/** Undo adds it again with its own times, so that it keeps its place among the others. */
async function endOverlay({ id, ...overlay }: StoredOverlay): Promise<void> {
  await api(v1.overlays[':id'].$delete, { param: { id } });
  announce(`Ended the overlay "${nameOf(overlay)}" in ${overlay.project}.`, () =>
    api(v1.overlays.$post, { json: overlay }),
  );
}

export function OverlayRow(props: { overlay: StoredOverlay; disabled?: boolean }) {
  const end = createAction(endOverlay);
  return (
    <div class="line">
      <div class="row spread">
        <span class="grow">
          {describeOverlay(props.overlay)} <span class="muted">{props.overlay.withheld}</span>
        </span>
        <span class="muted" role="timer">
          {duration(secondsUntil(props.overlay.expiresAt))} left
        </span>
        <WriteButton class="small" busy={end.busy()} disabled={props.disabled} onClick={() => end.run(props.overlay)}>
          End now
        </WriteButton>
      </div>
      <ProblemNote problem={end.problem()} />
    </div>
  );
}
