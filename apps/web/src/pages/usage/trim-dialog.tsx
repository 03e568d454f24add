import {
  describeTrim,
  plural,
  SWITCH_OFF_LISTS,
  type SwitchOffList,
  type Trim,
  type TrimRequest,
} from '@bindery/schema';
import { Show } from 'solid-js';
import { writeCatalog } from '../../api/catalog-write';
import { createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createLive, createProblemReset } from '../../api/live';
import { Confirm } from '../../components/confirm';
import { countOrUnknown, FigureCell } from '../../components/figures';
import { Select } from '../../components/inputs';
import { Loaded } from '../../components/loaded';
import { LongTable } from '../../components/long-table';
import { Some } from '../../components/some';
import { useUrlState } from '../../components/url';
import { isReading, Progress } from './reading';

/** One of a harness's own things, which does not come from the catalog. */
export interface OwnItem {
  readonly list: SwitchOffList;
  readonly name: string;
  readonly harness: string;
}

type Thing = Pick<OwnItem, 'list' | 'name'>;

const nameOf = ({ list, name }: Thing) => `${list.slice(0, -1)} ${name}`;

const switchOffOf = (things: readonly Thing[]): TrimRequest['switchOff'] =>
  Object.fromEntries(
    SWITCH_OFF_LISTS.map((list) => [list, things.filter((thing) => thing.list === list).map(({ name }) => name)]),
  );

/** For things that were named, evidence is never the reason why nothing changes. */
const describeNamed = (trim: Trim): string =>
  trim.items.length || !trim.kept[0] ? describeTrim(trim) : `Nothing changes in ${trim.profile}: ${trim.kept[0].why}.`;

const Proposal = (props: { trim: Trim }) => (
  <>
    <LongTable each={props.trim.items} first={8} columns={['Never used', 'Offered in', 'Tokens']}>
      {(item) => (
        <>
          <th scope="row">{nameOf(item)}</th>
          <FigureCell label="Offered in">{plural(item.offered, 'session')}</FigureCell>
          <FigureCell label="Tokens">{countOrUnknown(item.tokens)}</FigureCell>
        </>
      )}
    </LongTable>
    <Show when={props.trim.kept.length}>
      <details class="fold">
        <summary>{plural(props.trim.kept.length, 'unused item is', 'unused items are')} left alone</summary>
        <Some each={props.trim.kept} first={20}>
          {(thing) => (
            <p>
              {nameOf(thing)}: <span class="muted">{thing.why}.</span>
            </p>
          )}
        </Some>
      </details>
    </Show>
  </>
);

/** Previews and then writes a Profile's switchOff: for one `item`, or else for all that the evidence speaks against. */
export function TrimDialog(props: { item?: OwnItem; usualProfile: string | null | undefined; onClose: () => void }) {
  const [search, setSearch] = useUrlState<{ profile: string }>();
  const profiles = createIds(() => 'profiles');
  const profile = () => search.profile ?? profiles().find((id) => id === props.usualProfile) ?? profiles()[0];
  const request = (): TrimRequest | undefined => {
    const id = profile();
    return id
      ? { profile: id, project: search.project, switchOff: props.item && switchOffOf([props.item]) }
      : undefined;
  };
  const preview = createLive(
    request,
    (json, signal) => api(v1.trim.$post, { json: { ...json, dryRun: true }, signal }),
    isReading,
  );
  const write = createAction(async (shown: Trim) => {
    // By name, so that nothing is switched off that the user has not seen.
    const json = { profile: shown.profile, project: search.project, switchOff: switchOffOf(shown.items) };
    await writeCatalog(v1.trim.$post, { json }, describeNamed);
    props.onClose();
  });
  createProblemReset(write, request);
  // A use may be in the part that is not read yet.
  const isReady = () =>
    !preview.pending &&
    preview.value?.profile === profile() &&
    Boolean(preview.value?.items.length) &&
    (!props.item || props.item.harness === preview.value?.harness) &&
    Boolean(props.item ?? !preview.value?.reading);
  return (
    <Confirm
      question={props.item ? `Switch off the ${nameOf(props.item)}?` : 'Switch off what was never used?'}
      verb="Switch off"
      disabled={!isReady()}
      topic={profile()}
      subject={isReady() ? preview.value?.items.map(nameOf).sort().join('\n') : undefined}
      action={write}
      onConfirm={() => preview.value && write.run(preview.value)}
      onClose={props.onClose}
    >
      <Select
        inline
        label="Profile"
        value={profile() ?? ''}
        options={profiles()}
        onChange={(id) => setSearch({ profile: id }, true)}
      />
      <div class="form" aria-live="polite" aria-busy={preview.pending}>
        <Loaded live={preview}>
          {(trim) => (
            <>
              <Progress reading={trim().reading} />
              <p>
                <b>{props.item ? describeNamed(trim()) : describeTrim(trim())}</b>
              </p>
              <Show when={props.item} fallback={<Proposal trim={trim()} />}>
                {(item) => (
                  <Show when={item().harness !== trim().harness}>
                    <p class="note warn">
                      {trim().profile} runs on {trim().harness}, and this item is one of {item().harness}. Choose a
                      Profile of that harness.
                    </p>
                  </Show>
                )}
              </Show>
            </>
          )}
        </Loaded>
      </div>
      <p class="muted">
        Only this Profile's launches change. The harness's files stay as they are, and you can undo it.
      </p>
    </Confirm>
  );
}
