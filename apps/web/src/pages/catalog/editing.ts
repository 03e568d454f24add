import { type List, NOUNS, type Problem } from '@bindery/schema';
import { api, ApiError, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { createDraft } from '../../components/draft';
import { useUrlState } from '../../components/url';
import { FORMS, variantsOf } from './forms';
import { applyEdits, type Edits, FieldError, type Table, valueAt } from './values';

interface Draft {
  id: string;
  edits: Edits;
  variant?: string;
  /** The version that the edits were made on. */
  etag?: string;
}

async function readEntry(query: { list: List; id: string; project: string | undefined }, signal: AbortSignal) {
  const [row] = (await api(v1.catalog.$get, { query, signal })).items;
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

/** The state of one entry's form: what is saved, the edits on top of that, and what the server said of them. */
export function createEditing(list: List, id: string | undefined, onDone: (id: string | undefined) => void) {
  const [search] = useUrlState();
  const saved = createLive(() => (id === undefined ? undefined : { list, id, project: search.project }), readEntry);
  const { draft, change, clear } = createDraft<Draft>(`${list} ${id ?? ''}`, { id: id ?? '', edits: {} });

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
    const stored = await api(v1[list][':id'].$put, {
      param: { id: String(entry.id) },
      json: entry,
      headers,
    });
    clear();
    onDone(stored.id);
  });
  const remove = createAction(async () => {
    await api(v1[list][':id'].$delete, { param: { id: id ?? '' } });
    clear();
    onDone(undefined);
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

  const submit = () => save.run(build(), saved.value && (draft().etag ?? saved.value.etag));
  /** Undefined while a field holds what no entry can. */
  const entry = () => {
    const built = build();
    return built instanceof FieldError ? undefined : built;
  };
  return {
    saved,
    draft,
    change,
    clear,
    base,
    edit,
    variant,
    fields,
    entry,
    submit,
    isDirty,
    isOutdated,
    inFile,
    save,
    remove,
    errorAt,
    unplaced,
  };
}
