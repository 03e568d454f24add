import { createSignal, Show } from 'solid-js';
import { api, type Body, type Reply, v1 } from '../../api/client';
import { createAction, createLive, createProblemReset } from '../../api/live';
import { announce } from '../../api/notice';
import { Code } from '../../components/code';
import { dayOf, shortPath } from '../../components/format';
import { Form, Select, TextInput } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import type { Note } from './outcome';

type Promotion = Body<(typeof v1.memory)[':id']['promote']['$post']>;
const TARGETS = ['core', 'knowledge', 'directive', 'skill'] as const;

function reachOf({ owner, global, keywords }: Reply<(typeof v1.memory)[':id']['promote']['$post']>): string {
  const words = keywords?.map((word) => `"${word}"`).join(' or ');
  const named = owner ? `It is added to ${owner}.` : 'No project or Profile gets it yet.';
  const who = global ? 'Every project gets it.' : named;
  return words ? `${who} A prompt calls for it by ${words}.` : who;
}

/** Shows the file that a note would become, before anything is written. */
export function PromoteForm(props: { note: Note; onClose: () => void }) {
  const [search, setSearch] = useUrlState<{ to: string }>();
  const [name, setName] = createSignal('');
  const [keywords, setKeywords] = createSignal('');
  const to = () => TARGETS.find((one) => one === search.to) ?? 'knowledge';
  function promotion(): Promotion {
    const words = keywords().match(/[^,\s]([^,]*[^,\s])?/g) ?? undefined;
    return {
      to: to(),
      name: (to() !== 'core' && name()) || undefined,
      keywords: to() === 'directive' ? words : undefined,
      hash: props.note.hash,
    };
  }
  const send = (json: Promotion, signal?: AbortSignal) =>
    api(v1.memory[':id'].promote.$post, { param: { id: props.note.id }, json, signal });
  // A promotion to the core has no preview: it is written at once.
  const preview = createLive(() => (to() === 'core' ? undefined : promotion()), send);
  const promote = createAction(async () => {
    const { key } = await send({ ...promotion(), confirm: true });
    props.onClose();
    announce(key ? `Added ${key} to the catalog.` : 'Added the line to the warm core.');
  });
  createProblemReset(promote, () => [to(), name(), keywords()]);
  return (
    <Form label="Promote" onSubmit={promote.run}>
      <div class="row controls">
        <Select label="To" value={to()} options={TARGETS} onChange={(target) => setSearch({ to: target }, true)} />
        <TextInput label="Name" disabled={to() === 'core'} value={name()} onChange={setName} />
        <Show when={to() === 'directive'}>
          <TextInput label="Keywords" placeholder="deploy, roll back" value={keywords()} onChange={setKeywords} />
        </Show>
        <WriteButton class="primary" busy={promote.busy()} disabled={preview.pending || Boolean(preview.problem)}>
          Confirm
        </WriteButton>
        <button type="button" onClick={() => props.onClose()}>
          Cancel
        </button>
      </div>
      <ProblemNote problem={preview.problem ?? promote.problem()} />
      <Show when={to() === 'core'}>
        <p class="muted">This line joins the {props.note.scope} scope's core, which is sent at every launch:</p>
        <p class="prose">{props.note.text}</p>
      </Show>
      <Show when={preview.value}>
        {(draft) => (
          <>
            <p class="muted">
              This adds {draft().key} to your catalog, where it is no longer mere memory, and writes{' '}
              {shortPath(draft().path)}:
            </p>
            <Code label="the new file" text={draft().text} />
            <p>{reachOf(draft())}</p>
            <Show when={draft().expires}>
              {(time) => <p class="note warn">It is withdrawn when the note expires, on {dayOf(time())}.</p>}
            </Show>
          </>
        )}
      </Show>
    </Form>
  );
}
