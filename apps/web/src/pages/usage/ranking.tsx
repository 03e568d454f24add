import { formatNumber, plural, type UsageItem } from '@bindery/schema';
import { createMemo, createSignal, Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { countOrUnknown, FigureCell } from '../../components/figures';
import { duration, secondsUntil } from '../../components/format';
import { Checkbox, TextInput } from '../../components/inputs';
import { ItemName } from '../../components/item-name';
import { Card, Empty } from '../../components/layout';
import { LongTable } from '../../components/long-table';
import { useUrlState } from '../../components/url';
import { ShareBar } from './share-bar';
import { type OwnItem, TrimDialog } from './trim-dialog';

const COLUMNS = ['Item', 'Tokens a request', 'Offered in', 'Used', 'Last used', 'Action'];

const weightOf = ({ tokens, offered }: UsageItem) => (tokens ?? 0) * offered;

/** A copy, since a row shows another item when the ranking changes. */
const asOwn = ({ key, kind, name, harness }: UsageItem): OwnItem | undefined =>
  key || kind === 'knowledge' ? undefined : { list: `${kind}s`, name, harness };

export function Ranking(props: { items: readonly UsageItem[]; usualProfile: string | null | undefined }) {
  const [search, setSearch] = useUrlState<{ q: string; unused: string }>();
  const [asked, setAsked] = createSignal<{ item?: OwnItem }>();
  const heaviest = createMemo(() => props.items.reduce((most, item) => Math.max(most, weightOf(item)), 0));
  const shown = createMemo(() => {
    const words = (search.q ?? '').toLowerCase().split(/\s+/);
    return props.items.filter(({ kind, name, harness, uses }) => {
      const text = `${kind} ${name} ${harness}`.toLowerCase();
      return !(search.unused && uses) && words.every((word) => text.includes(word));
    });
  });
  return (
    <Card title="Cost against use" aside={<button onClick={() => setAsked({})}>Trim a Profile…</button>}>
      <p class="muted">
        What is offered adds its tokens to every request, used or not. Those that cost most for their use come first,
        and a bar is an item's tokens times its sessions.
      </p>
      <div class="row searchable">
        <TextInput
          inline
          label="Search"
          type="search"
          value={search.q ?? ''}
          onChange={(q) => setSearch({ q }, true)}
        />
        <Checkbox
          label="Only the never used"
          value={Boolean(search.unused)}
          onChange={(isOn) => setSearch({ unused: isOn ? '1' : '' })}
        />
        <span class="muted" role="status">
          {shown().length < props.items.length &&
            `${formatNumber(shown().length)} of ${plural(props.items.length, 'item')}`}
        </span>
      </div>
      <Show when={!shown().length}>
        <Empty>
          {props.items.length ? 'No item matches.' : 'These transcripts do not say what their sessions were offered.'}
        </Empty>
      </Show>
      <LongTable each={shown()} first={20} columns={COLUMNS} class="ranking">
        {(item) => (
          <>
            <th scope="row">
              <ItemName item={item} />{' '}
              <small class="muted">
                {item.builtIn ? 'comes with' : 'in'} {item.harness}
              </small>
              <ShareBar part={weightOf(item)} whole={heaviest()} isWarning={!item.uses} />
            </th>
            <FigureCell label="Tokens a request">{countOrUnknown(item.tokens)}</FigureCell>
            <FigureCell label="Offered in">{plural(item.offered, 'session')}</FigureCell>
            <td class="figure" data-label="Used">
              {item.uses ? plural(item.uses, 'time') : <Badge is="warning">never</Badge>}
            </td>
            <td class="figure muted">
              {item.lastUsedAt && `${duration(-secondsUntil(item.lastUsedAt)).split(' ')[0]} ago`}
            </td>
            <td class="figure">
              <Show when={asOwn(item)} fallback={<span class="muted">{item.key && 'from the catalog'}</span>}>
                <button
                  class="small"
                  aria-label={`Switch off ${item.kind} ${item.name} in ${item.harness}`}
                  onClick={() => setAsked({ item: asOwn(item) })}
                >
                  Switch off…
                </button>
              </Show>
            </td>
          </>
        )}
      </LongTable>
      <Show when={asked()} keyed>
        {({ item }) => <TrimDialog item={item} usualProfile={props.usualProfile} onClose={() => setAsked(undefined)} />}
      </Show>
    </Card>
  );
}
