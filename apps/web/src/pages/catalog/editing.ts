import { keyOf, type List, NOUNS, type Problem } from '@bindery/schema';
import { createMemo } from 'solid-js';
import { writeCatalog } from '../../api/catalog-write';
import { api, ApiError, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { createDraft } from '../../components/draft';
import { useUrlState } from '../../components/url';
import { fieldsOf } from './forms';
import { rebaseEdits } from './merge';
import { applyEdits, type Edits, FieldError, type Table, variantOf } from './values';

interface Draft {
  id: string;
  edits: Edits;
  variant?: string;
  /** The version that `edits` were last made on. */
  base?: Table;
  /** The version that the user knows of. Saving is refused if there is a later one. */
  seen?: { entry: Table; etag: string | undefined };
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

async function readEntry(query: { list: List; id: string; project: string | undefined }, signal: AbortSignal) {
  const { items, unusedFiles } = await api(v1.catalog.$get, { query, signal });
  const [row] = items;
  if (row) return { entry: row.entry ?? {}, etag: row.etag, row };
  const missing = asProblem(new FieldError('', `There is no ${NOUNS[query.list]} "${query.id}".`));
  const fix = unusedFiles
    ? `It may have been deleted, or be in ${unusedFiles.join(' or ')}.`
    : 'It may have been deleted. History can undo that.';
  throw new ApiError({ ...missing, status: 404, fix });
}

/** A copy that no longer follows the server. */
const snapshot = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

/** The state of one entry's form: what is saved, the edits on top of that, and what the server said of them. */
export function createEditing(list: List, id: string | undefined, onDone: (id: string | undefined) => void) {
  const [search] = useUrlState();
  const saved = createLive(() => (id === undefined ? undefined : { list, id, project: search.project }), readEntry);
  const { draft, change, clear } = createDraft<Draft>(`${list} ${id ?? ''}`, { id: id ?? '', edits: {} });

  const base = () => saved.value?.entry ?? draft().base ?? {};
  const edits = createMemo(() => rebaseEdits(list, draft().edits, draft().base ?? base(), base()));
  const current = () => saved.value && snapshot({ entry: saved.value.entry, etag: saved.value.etag });
  const edit = (changes: Partial<Draft>) =>
    change({
      seen: draft().seen ?? current(),
      ...changes,
      base: snapshot(base()),
      edits: { ...edits(), ...changes.edits },
    });
  const variant = () => draft().variant ?? variantOf(list, base());
  const fields = () => fieldsOf(list, variant());
  const build = (applied = edits()): Table | FieldError => {
    try {
      return { ...applyEdits(list, base(), applied, variant()), id: draft().id };
    } catch (error) {
      if (error instanceof FieldError) return error;
      throw error;
    }
  };
  /** The entry with every edit that is valid so far. */
  const validPart = (applied = edits()): Table => {
    const built = build(applied);
    return built instanceof FieldError ? validPart({ ...applied, [built.field]: undefined }) : built;
  };
  const isDirty = () => Object.keys(draft().edits).length > 0 || draft().variant !== undefined;
  const isOutdated = () => isDirty() && saved.value !== undefined && draft().seen?.etag !== saved.value.etag;
  const isDeleted = () => isDirty() && saved.problem?.status === 404;
  const inFile = () => saved.value?.row && !saved.value.row.stored && saved.value.row.source !== 'built-in';

  const save = createAction(async (entry: Table | FieldError, etag: string | undefined) => {
    if (entry instanceof FieldError) throw new ApiError(asProblem(entry));
    const headers: Record<string, string> = etag ? { 'if-match': etag } : { 'if-none-match': '*' };
    const stored = await writeCatalog(
      v1[list][':id'].$put,
      { param: { id: String(entry.id) }, json: entry, headers },
      (reply) => `${etag ? 'Updated' : 'Created'} ${keyOf(list, reply.id)}.`,
    );
    clear();
    onDone(stored.id);
  });
  const remove = createAction(async (etag: string) => {
    const request = { param: { id: draft().id }, headers: { 'if-match': etag } };
    await writeCatalog(v1[list][':id'].$delete, request, () => `Deleted ${keyOf(list, draft().id)}.`);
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
  // A conflict has a banner of its own.
  const unplaced = () =>
    [...(id === undefined ? ['id'] : []), ...fields().map(({ path }) => path)].some(errorAt) ||
    save.problem()?.code === 'edit-conflict'
      ? undefined
      : save.problem();

  return {
    saved,
    draft,
    change,
    clear,
    base,
    edits,
    edit,
    variant,
    fields,
    /** Undefined while a field holds what no entry can. */
    entry() {
      const built = build();
      return built instanceof FieldError ? undefined : built;
    },
    validPart,
    submit: () => save.run(build(), (draft().seen ?? saved.value)?.etag),
    /** Stores a deleted entry again, as it last was and with the edits. */
    restore: () => save.run(build(), undefined),
    acceptTheirChanges: () => change({ seen: current() }),
    isDirty,
    isOutdated,
    isDeleted,
    inFile,
    save,
    remove,
    errorAt,
    unplaced,
  };
}

export type Editing = ReturnType<typeof createEditing>;
