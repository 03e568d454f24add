import { createSignal, onMount, Show } from 'solid-js';
import { api, type Body, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Code } from '../../components/code';
import { shortPath } from '../../components/format';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Promotion = Body<(typeof v1.memory)[':id']['promote']['$post']>;
const TARGETS = ['core', 'knowledge', 'directive', 'skill'] as const;

/** Shows the file that a note would become, before anything is written. */
export function PromoteCard(props: { id: string }) {
  const [search, setSearch] = useUrlState<{ note: string; to: string }>();
  const [name, setName] = createSignal('');
  const promotion = (): Promotion => ({
    to: TARGETS.find((one) => one === search.to) ?? 'knowledge',
    name: name() || undefined,
  });
  const send = (id: string, body: Promotion, signal?: AbortSignal) =>
    api(v1.memory[':id'].promote.$post, { param: { id }, json: body, signal });
  const preview = createLive(
    () => (promotion().to === 'core' ? undefined : { id: props.id, body: promotion() }),
    ({ id, body }, signal) => send(id, body, signal),
  );
  const close = () => setSearch({ note: '', to: '' });
  const promote = createAction((id: string, body: Promotion) => send(id, { ...body, confirm: true }).then(close));
  onMount(() => document.querySelector<HTMLElement>('form[aria-label="Promote"] select')?.focus());
  return (
    <Card title={`Promote ${props.id}`}>
      <Form label="Promote" class="row" onSubmit={() => promote.run(props.id, promotion())}>
        <Select label="To" value={promotion().to} options={TARGETS} onChange={(to) => setSearch({ to }, true)} />
        <TextInput label="Name" disabled={promotion().to === 'core'} value={name()} onChange={setName} />
        <WriteButton class="primary">Confirm</WriteButton>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </Form>
      <ProblemNote problem={promote.problem() ?? preview.problem} />
      <Show when={preview.value}>
        {(draft) => (
          <>
            <p class="muted">
              This adds {draft().key} to your catalog, where it is no longer mere memory, and writes{' '}
              {shortPath(draft().path)}:
            </p>
            <Code label="the new file" text={draft().text} />
          </>
        )}
      </Show>
    </Card>
  );
}
