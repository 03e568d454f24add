import { plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { Finding } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Empty, Verdict } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useUrlState } from '../../components/url';
import { ProfilePicker, useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';
import { Notes } from './notes';
import { PromoteCard } from './promote-card';

export function MemoryPage() {
  const [search, setSearch] = useUrlState<{ note: string; to: string }>();
  const core = createQuery(v1.memory.core.$get, useViewer());
  const [findings, setFindings] = createSignal<Reply<typeof v1.memory.check.$get>['items']>([]);
  const [outcome, setOutcome] = createSignal<string>();
  const reflect = createAction(async () => {
    const { promoted, merged, single, left } = await api(v1.memory.reflect.$post);
    const refused = left.map(({ id, why }) => ` ${id} is left out: ${why}.`).join('');
    setOutcome(
      `${plural(promoted.length, 'line')} added, ${plural(merged, 'repeat')} merged, and ${plural(single, 'note')} seen only once.${refused}`,
    );
  });
  const maintain = createAction(async () =>
    setOutcome(`Archived ${plural((await api(v1.memory.maintain.$post)).archived.length, 'note')}.`),
  );
  // On request, since it reads every note.
  const check = createAction(async () => {
    const { items } = await api(v1.memory.check.$get, { query: { limit: 1000 } });
    setFindings(items);
    setOutcome(items.length ? undefined : 'Every note is in order.');
  });
  const lines = () =>
    core.value?.items.flatMap(({ scope, lines: own }) => own.map((line) => ({ ...line, scope }))) ?? [];
  return (
    <>
      <Verdict
        title="Memory"
        detail="Notes that repeat become the warm core, and only that is sent. It is never authoritative."
        actions={
          <>
            <ProfilePicker />
            <WriteButton busy={check.busy()} onClick={check.run}>
              Check
            </WriteButton>
            <WriteButton busy={maintain.busy()} onClick={maintain.run}>
              Archive the outdated
            </WriteButton>
            <WriteButton class="primary" busy={reflect.busy()} onClick={reflect.run}>
              Reflect
            </WriteButton>
          </>
        }
      >
        {core.value ? `The warm core has ${plural(lines().length, 'line')}.` : 'Memory'}
      </Verdict>
      <ProblemNote problem={core.problem ?? check.problem() ?? reflect.problem() ?? maintain.problem()} />
      <Show when={outcome()}>
        <p class="note" role="status">
          {outcome()}
        </p>
      </Show>
      <div class="findings">
        <Some each={findings()} first={3}>
          {(found) => (
            <Finding is={found.code === 'encoding' ? 'info' : 'warning'} detail={found.fix}>
              {shortPath(found.path)}: {found.message}
            </Finding>
          )}
        </Some>
      </div>
      <Card title="Warm core">
        <Some each={lines()} first={20}>
          {(line) => (
            <p class="row spread line">
              <span class="grow prose">{line.text}</span>
              <span class="muted">
                {line.class}, {line.scope}
              </span>
            </p>
          )}
        </Some>
        <Show when={core.value && !lines().length}>
          <Empty>Nothing yet. Reflect promotes what has been noted twice.</Empty>
        </Show>
        <For each={core.value?.skills}>
          {(offer) => (
            <p class="note row spread">
              <span class="grow">
                Seen {offer.seen} times: {offer.text}
              </span>
              <button class="small" onClick={() => setSearch({ note: offer.id, to: 'skill' })}>
                Make it a skill…
              </button>
            </p>
          )}
        </For>
      </Card>
      <Show when={search.note} keyed>
        {(id) => <PromoteCard id={id} />}
      </Show>
      <Notes />
    </>
  );
}
