import { type List, listOfKind, NOUNS, splitKey } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createSignal, For, onMount, Show, untrack } from 'solid-js';
import { token } from '../../api/token';
import { Form, TextInput } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { Tabs } from '../../components/tabs';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { ConfirmDelete } from './confirm-delete';
import { ConflictNote } from './conflict-note';
import { createEditing } from './editing';
import { FieldControl } from './field-control';
import { variantsOf } from './forms';
import { ProfilePreview } from './profile-preview';
import { fieldsLostTo, show } from './values';

function UsedBy(props: { keys: readonly string[] }) {
  const link = useLink();
  // What is no entry is an overlay, and those are shown on the Explain page.
  const linkTo = (key: string) => {
    const { kind, id } = splitKey(key);
    const list = listOfKind(kind);
    return list ? link('/catalog', { list, id }) : link('/explain');
  };
  return (
    <Show when={props.keys.length}>
      <p class="row used-by">
        <span class="muted">Used by</span>
        <Some each={props.keys} first={8}>
          {(key) => <A href={linkTo(key)}>{key}</A>}
        </Some>
      </p>
    </Show>
  );
}

/** Edits the entry `id`, or without one creates a new entry. It is made afresh for each entry. */
export function EntryEditor(props: { list: List; id: string | undefined; onDone: (id: string | undefined) => void }) {
  const { list, id } = untrack(() => ({ ...props }));
  const form = createEditing(list, id, (done) => props.onDone(done));
  const [confirming, setConfirming] = createSignal(false);
  let editor: HTMLElement | undefined;
  // On a phone it lies below the list, out of sight.
  onMount(() => editor && editor.getBoundingClientRect().top > innerHeight / 2 && editor.scrollIntoView());
  const lost = () => fieldsLostTo(list, form.base(), form.variant()).map(({ path }) => path);
  return (
    <section class="card editor" aria-label="Editor" ref={(element) => (editor = element)}>
      <header>
        <h2>{id ?? `New ${NOUNS[list]}`}</h2>
        <span class="muted" role="status">
          {form.isDirty()
            ? 'Unsaved changes'
            : form.saved.value && (form.saved.value.row.stored ? 'Saved' : `From ${form.saved.value.row.source}`)}
        </span>
      </header>
      <UsedBy keys={form.saved.value?.row.usedBy ?? []} />
      <ConflictNote form={form} />
      <Show when={form.inFile()}>
        <p class="note">
          <b>Read-only.</b> This entry comes from <code>{form.saved.value?.row.source}</code>. Edit it there, and it
          changes here.
        </p>
      </Show>
      <Show when={id === undefined || form.saved.value || form.isDirty()}>
        <Form label={`Edit the ${NOUNS[list]}`} onSubmit={form.submit}>
          <fieldset class="fields" disabled={!token() || form.inFile()}>
            <Show when={id === undefined}>
              <TextInput
                required
                label="Id"
                error={form.errorAt('id')}
                value={form.draft().id}
                onChange={(typed) => form.change({ id: typed })}
              />
            </Show>
            <Show when={form.variant()}>
              {(current) => (
                <Tabs
                  label="Form"
                  tabs={variantsOf(list).map((name) => [name, name] as const)}
                  current={current()}
                  onPick={(picked) => form.edit({ variant: picked })}
                />
              )}
            </Show>
            <For each={form.fields()}>
              {(spec) => (
                <FieldControl
                  spec={spec}
                  error={form.errorAt(spec.path)}
                  value={form.edits()[spec.path] ?? show(spec, form.base())}
                  onChange={(value) => form.edit({ edits: { [spec.path]: value } })}
                />
              )}
            </For>
          </fieldset>
          <Show when={list === 'profiles' && form.isDirty()}>
            <ProfilePreview profile={form.entry()} />
          </Show>
          <Show when={lost().length}>
            <p class="note warn">Saving it in this form drops {lost().join(', ')}.</p>
          </Show>
          <ProblemNote problem={form.unplaced()} />
          <Show when={!form.inFile()}>
            <footer class="row actions">
              <WriteButton class="primary" busy={form.save.busy()}>
                {id === undefined ? 'Create' : 'Save'}
              </WriteButton>
              <button type="button" disabled={!form.isDirty()} onClick={form.clear}>
                Discard changes
              </button>
              <span class="grow" />
              <Show when={form.saved.value?.row.stored}>
                <WriteButton class="danger" onClick={() => setConfirming(true)}>
                  Delete
                </WriteButton>
              </Show>
            </footer>
          </Show>
        </Form>
      </Show>
      <Show when={confirming() && form.saved.value?.row}>
        {(row) => <ConfirmDelete row={row()} form={form} onClose={() => setConfirming(false)} />}
      </Show>
    </section>
  );
}
