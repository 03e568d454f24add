import { formatNumber, plural } from '@bindery/schema';
import { createEffect, createSignal, For, on, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive, createQuery, readAllPages } from '../../api/live';
import { announce } from '../../api/notice';
import { Diagnostics, Finding } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Empty, Verdict } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useUrlState } from '../../components/url';
import { ProfilePicker, useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';
import { ConfirmArchive } from './confirm-archive';
import { CorrectForm } from './correct-form';
import { NewNote } from './new-note';
import { NoteCard } from './note-card';
import { Notes } from './notes';
import { PromoteForm } from './promote-form';

export function MemoryPage() {
  const [search, setSearch] = useUrlState<{ note: string; to: string; correct: string; check: string }>();
  const core = createQuery(v1.memory.core.$get, useViewer());
  const [isArchiving, setArchiving] = createSignal(false);
  const reflect = createAction(async () => {
    const { promoted, merged, single, left } = await api(v1.memory.reflect.$post);
    const refused = left.map(({ id, why }) => ` ${id} is left out: ${why}.`).join('');
    announce(
      `In all of memory, ${plural(promoted.length, 'line')} added, ${plural(merged, 'repeat')} merged, and ${plural(single, 'note')} seen only once.${refused}`,
    );
  });
  // On request, since it reads every note. From then on it follows the files.
  const check = createLive(
    () => search.check,
    (_, signal) => readAllPages((query) => api(v1.memory.check.$get, { query, signal })),
  );
  const close = () => setSearch({ note: '', to: '', correct: '' });
  // An open form is about a note of the list that was on show.
  createEffect(
    on(
      () => search.project,
      () => setSearch({ note: '', to: '', correct: '' }, true),
      { defer: true },
    ),
  );
  const lines = () =>
    core.value?.items.flatMap(({ scope, lines: own }) => own.map((line) => ({ ...line, scope }))) ?? [];
  function verdict(sent: number): string {
    const share = sent < lines().length ? `, of which ${formatNumber(sent)} ${sent === 1 ? 'is' : 'are'} sent` : '';
    return `The warm core has ${plural(lines().length, 'line')}${share}.`;
  }
  return (
    <>
      <Verdict
        title="Memory"
        detail="Notes that repeat become the warm core, and only that is sent. It is never authoritative."
        actions={
          <>
            <ProfilePicker />
            <button aria-pressed={Boolean(search.check)} onClick={() => setSearch({ check: search.check ? '' : '1' })}>
              Check
            </button>
            <WriteButton onClick={() => setArchiving(true)}>Archive the outdated…</WriteButton>
            <WriteButton class="primary" busy={reflect.busy()} onClick={reflect.run}>
              Reflect
            </WriteButton>
          </>
        }
      >
        {core.value ? verdict(core.value.sent) : 'Memory'}
      </Verdict>
      <ProblemNote problem={core.problem ?? check.problem ?? reflect.problem()} />
      <Show when={isArchiving()}>
        <ConfirmArchive onClose={() => setArchiving(false)} />
      </Show>
      <Show when={check.value?.length === 0}>
        <p class="note" role="status">
          Every note is in order.
        </p>
      </Show>
      <div class="findings">
        <Some each={check.value ?? []} first={3}>
          {(found) => (
            <Finding is={found.code === 'encoding' ? 'info' : 'warning'} detail={found.fix}>
              {shortPath(found.path)}: {found.message}
            </Finding>
          )}
        </Some>
      </div>
      <Card title="Warm core">
        <Diagnostics each={core.value?.diagnostics ?? []} />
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
              <button class="small" onClick={() => setSearch({ note: offer.id, to: 'skill', correct: '' })}>
                Make it a skill…
              </button>
            </p>
          )}
        </For>
      </Card>
      <Show when={search.note} keyed>
        {(id) => (
          <NoteCard verb="Promote" id={id} onClose={close}>
            {(note) => <PromoteForm note={note()} onClose={close} />}
          </NoteCard>
        )}
      </Show>
      <Show when={search.correct} keyed>
        {(id) => (
          <NoteCard verb="Correct" id={id} onClose={close}>
            {(note) => <CorrectForm note={note()} onClose={close} />}
          </NoteCard>
        )}
      </Show>
      <NewNote />
      <Notes />
    </>
  );
}
