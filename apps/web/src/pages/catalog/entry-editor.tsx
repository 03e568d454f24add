import { type List, listOfKind, NOUNS, type Problem, type Profile, splitKey } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createSignal, For, Show, untrack } from 'solid-js';
import { api, ApiError } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { token } from '../../api/token';
import { Loaded, ProblemNote, Some, Tabs } from '../../components/basics';
import { createDraft } from '../../components/draft';
import { Form, TextInput, WriteButton } from '../../components/inputs';
import { useLink, useUrlState } from '../../components/url';
import { Changes, diffVerdict } from '../diff/changes';
import { FieldControl } from './controls';
import { FORMS, variantsOf } from './forms';
import { applyEdits, type Edits, FieldError, show, type Table, valueAt } from './values';

interface Draft {
  id: string;
  edits: Edits;
  variant?: string;
  /** The version that the edits were made on. */
  etag?: string;
}

async function readEntry(query: { list: List; id: string; project: string | undefined }, signal: AbortSignal) {
  const [row] = (await api('GET /v1/catalog', { query, signal })).items;
  if (!row)
    throw new ApiError({
      ...asProblem(new FieldError('', `There is no ${NOUNS[query.list]} "${query.id}".`)),
      fix: 'It may have been deleted.',
    });
  return { entry: row.entry ?? {}, etag: row.etag, row };
}

const asProblem = ({ field, message }: FieldError): Problem => ({
  type: '',
  title: '',
  status: 422,
  code: 'field-invalid',
  field,
  detail: message,
  fix: '',
});

function ProfilePreview(props: { profile: Table | undefined }) {
  const [search] = useUrlState();
  const diff = createLive(
    () =>
      props.profile?.id && token() ? { body: props.profile as Profile, query: { project: search.project } } : undefined,
    (request, signal) => api('POST /v1/preview', { ...request, signal }),
  );
  return (
    <Show when={diff.value ?? diff.problem}>
      <section class="preview" aria-label="Effect of this Profile">
        <Loaded live={diff}>
          {(loaded) => (
            <>
              <h3>
                Against {loaded().a.name} as saved: {diffVerdict(loaded())}
              </h3>
              <Changes diff={loaded()} />
            </>
          )}
        </Loaded>
      </section>
    </Show>
  );
}

/** Edits the entry `id`, or without one creates a new entry. It is made afresh for each entry. */
export function EntryEditor(props: { list: List; id: string | undefined; onDone: (id: string | undefined) => void }) {
  const { list, id } = untrack(() => ({ ...props }));
  const link = useLink();
  const [search] = useUrlState();
  const saved = createLive(() => (id === undefined ? undefined : { list, id, project: search.project }), readEntry);
  const { draft, change, clear } = createDraft<Draft>(`${list} ${id ?? ''}`, { id: id ?? '', edits: {} });
  const [confirming, setConfirming] = createSignal(false);

  const base = () => saved.value?.entry ?? {};
  const edit = (changes: Partial<Draft>) => change({ etag: draft().etag ?? saved.value?.etag, ...changes });
  const variant = () =>
    draft().variant ??
    FORMS[list].find((spec) => spec.variant && valueAt(base(), spec.path) !== undefined)?.variant ??
    variantsOf(list)[0];
  const fields = () => FORMS[list].filter((spec) => !spec.variant || spec.variant === variant());
  const build = (): Table | FieldError => {
    try {
      return { ...applyEdits(list, base(), draft().edits, variant()), id: draft().id };
    } catch (error) {
      if (error instanceof FieldError) return error;
      throw error;
    }
  };
  const isDirty = () => Object.keys(draft().edits).length > 0 || draft().variant !== undefined;
  const isOutdated = () => isDirty() && saved.value !== undefined && draft().etag !== saved.value.etag;
  const inFile = () => saved.value?.row && !saved.value.row.stored && saved.value.row.source !== 'built-in';

  const save = createAction(async (entry: Table | FieldError, etag: string | undefined) => {
    if (entry instanceof FieldError) throw new ApiError(asProblem(entry));
    const headers: Record<string, string> = etag ? { 'if-match': etag } : { 'if-none-match': '*' };
    const stored = await api(`PUT /v1/${list}/:id`, {
      params: { id: String(entry.id) },
      body: entry,
      headers,
    });
    clear();
    props.onDone(stored.id);
  });
  const remove = createAction(async () => {
    await api(`DELETE /v1/${list}/:id`, { params: { id: id ?? '' } });
    clear();
    props.onDone(undefined);
  });
  const errorAt = (path: string) => {
    const problem = save.problem();
    const faults =
      problem?.errors ?? (problem ? [{ ...problem, message: problem.detail.replace(`${problem.field}: `, '') }] : []);
    const fault = faults.find(
      ({ field = '' }) => field === path || field.startsWith(`${path}.`) || field.startsWith(`${path}[`),
    );
    return fault && `${fault.message} ${fault.fix}`;
  };
  const unplaced = () =>
    ['id', ...fields().map(({ path }) => path)].some(errorAt) || isOutdated() ? undefined : save.problem();

  return (
    <section class="card editor" aria-label="Editor">
      <header>
        <h2>{id ?? `New ${NOUNS[list]}`}</h2>
        <span class="muted" role="status">
          {isDirty()
            ? 'Unsaved changes'
            : saved.value && (saved.value.row?.stored ? 'Saved' : `From ${saved.value.row?.source}`)}
        </span>
      </header>
      <Show when={saved.value?.row?.usedBy.length}>
        <p class="row used-by">
          <span class="muted">Used by</span>
          <Some each={saved.value?.row?.usedBy ?? []} first={8}>
            {(key) => (
              <A
                href={
                  listOfKind(splitKey(key).kind)
                    ? link('/catalog', { list: listOfKind(splitKey(key).kind), id: splitKey(key).id })
                    : link('/explain')
                }
              >
                {key}
              </A>
            )}
          </Some>
        </p>
      </Show>
      <ProblemNote problem={saved.problem} />
      <Show when={inFile()}>
        <p class="note">
          <b>Read-only.</b> This entry comes from <code>{saved.value?.row?.source}</code>. Edit it there, and it changes
          here.
        </p>
      </Show>
      <Show when={isOutdated()}>
        <div class="note warn" role="alert">
          <b>This entry was changed elsewhere while you were editing.</b> The form shows that version with your changes
          on top.{' '}
          <button class="small" onClick={() => change({ etag: saved.value?.etag })}>
            Keep my changes
          </button>
        </div>
      </Show>
      <Show when={id === undefined || saved.value || isDirty()}>
        <Form
          label={`Edit the ${NOUNS[list]}`}
          onSubmit={() => save.run(build(), saved.value && (draft().etag ?? saved.value.etag))}
        >
          <fieldset class="fields" disabled={!token() || inFile()}>
            <Show when={id === undefined}>
              <TextInput
                required
                label="Id"
                error={errorAt('id')}
                value={draft().id}
                onChange={(typed) => change({ id: typed })}
              />
            </Show>
            <Show when={variant()}>
              {(current) => (
                <Tabs
                  label="Form"
                  tabs={variantsOf(list).map((name) => [name, name] as const)}
                  current={current()}
                  onPick={(picked) => edit({ variant: picked })}
                />
              )}
            </Show>
            <For each={fields()}>
              {(spec) => (
                <FieldControl
                  spec={spec}
                  error={errorAt(spec.path)}
                  value={draft().edits[spec.path] ?? show(spec, base())}
                  onChange={(value) => edit({ edits: { ...draft().edits, [spec.path]: value } })}
                />
              )}
            </For>
          </fieldset>
          <Show when={list === 'profiles' && isDirty()}>
            <ProfilePreview profile={[build()].find((entry): entry is Table => !(entry instanceof FieldError))} />
          </Show>
          <ProblemNote problem={unplaced() ?? remove.problem()} />
          <Show when={!inFile()}>
            <footer class="row actions">
              <WriteButton class="primary" busy={save.busy()}>
                {id === undefined ? 'Create' : 'Save'}
              </WriteButton>
              <button type="button" disabled={!isDirty()} onClick={clear}>
                Discard changes
              </button>
              <span class="grow" />
              <Show when={saved.value?.row?.stored}>
                <WriteButton class="danger" onClick={() => (setConfirming(!confirming()) ? undefined : remove.run())}>
                  {confirming() ? `Really delete ${id}` : 'Delete'}
                </WriteButton>
              </Show>
            </footer>
          </Show>
        </Form>
      </Show>
    </section>
  );
}
