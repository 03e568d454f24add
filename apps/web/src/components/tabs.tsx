import { Index } from 'solid-js';

/** A row of toggles, of which one is on. */
export function Tabs<Id extends string>(props: {
  label: string;
  tabs: readonly (readonly [id: Id, text: string])[];
  current: Id;
  onPick: (id: Id) => void;
}) {
  return (
    <div class="tabs" role="group" aria-label={props.label}>
      <Index each={props.tabs}>
        {(tab) => (
          <button type="button" aria-pressed={tab()[0] === props.current} onClick={() => props.onPick(tab()[0])}>
            {tab()[1]}
          </button>
        )}
      </Index>
    </div>
  );
}
