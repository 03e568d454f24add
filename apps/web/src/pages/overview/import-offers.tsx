import { countKinds, type ImportResult, splitKey } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { Checkbox } from '../../components/inputs';

type Offer = ImportResult['offers'][number];

/** A longer group starts folded. */
const OPEN_UP_TO = 8;

interface Choices {
  readonly picked: readonly string[];
  readonly adopted: readonly string[];
  readonly onPick: (keys: readonly string[], on: boolean) => void;
  readonly onAdopt: (keys: readonly string[], on: boolean) => void;
}

function Group(props: Choices & { offers: readonly Offer[] }) {
  const keys = () => props.offers.map(({ key }) => key);
  const count = () => keys().filter((key) => props.picked.includes(key)).length;
  return (
    <details class="fold" open={props.offers.length <= OPEN_UP_TO}>
      <summary>
        {countKinds(props.offers)} <span class="muted">({count()} picked)</span>
      </summary>
      <Show when={props.offers.length > 1}>
        <button type="button" class="link" onClick={() => props.onPick(keys(), count() === 0)}>
          {count() ? 'Pick none' : 'Pick all'}
        </button>
      </Show>
      <For each={props.offers}>
        {(offer) => (
          <div class="row">
            <Checkbox
              label={offer.key}
              hint={`for ${offer.scope}, from ${offer.source}`}
              value={props.picked.includes(offer.key)}
              onChange={(on) => props.onPick([offer.key], on)}
            />
            <Show when={offer.adoptable}>
              <Checkbox
                label="copy its definition"
                value={props.adopted.includes(offer.key)}
                onChange={(on) => props.onAdopt([offer.key], on)}
              />
            </Show>
            {offer.note}
          </div>
        )}
      </For>
    </details>
  );
}

/** What an import could store, by kind. */
export function ImportOffers(props: Choices & { offers: readonly Offer[] }) {
  const kindOf = ({ key }: Offer) => splitKey(key).kind;
  return (
    <section aria-label="What is imported">
      <h3>What is imported</h3>
      <For each={[...new Set(props.offers.map(kindOf))]}>
        {(kind) => <Group {...props} offers={props.offers.filter((offer) => kindOf(offer) === kind)} />}
      </For>
    </section>
  );
}
