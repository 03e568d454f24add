import { ITEM_LISTS, KINDS, type List } from '@bindery/schema';
import { createUniqueId, Index } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { type Control, Field, Suggestions } from '../../components/inputs';
import type { FieldSpec } from './forms';

/** Ids of a list, or for selectors every key, kind and tag. */
function createChoices(refers: () => FieldSpec['refers']) {
  const choices = createLive(refers, async (list, signal) => {
    const read = async (name: List) => (await api(v1[name].$get, { query: { limit: 1000 }, signal })).items;
    if (list !== 'selectors') return (await read(list)).map(({ id }) => id);
    const [entries, { items }] = await Promise.all([
      Promise.all(ITEM_LISTS.map(read)),
      api(v1.catalog.$get, { query: { limit: 1000 }, signal }),
    ]);
    const tags = new Set(entries.flat().flatMap(({ tags: own = [] }) => own.map((tag) => `tag:${tag}`)));
    return [
      ...tags,
      ...KINDS.map((kind) => `${kind}:*`),
      ...items.flatMap(({ key, list: own }) => (own === 'projects' || own === 'profiles' ? [] : key)),
    ];
  });
  return () => choices.value;
}

export function Chips(props: Control<string[]> & { refers?: FieldSpec['refers'] }) {
  const choices = createChoices(() => props.refers);
  const listId = createUniqueId();
  function add(input: HTMLInputElement): void {
    const typed = input.value.trim();
    input.value = '';
    if (typed && !props.value.includes(typed)) props.onChange([...props.value, typed]);
  }
  return (
    <Field {...props}>
      {(wiring) => (
        <div class="chips">
          <Index each={props.value}>
            {(chip, index) => (
              <button
                type="button"
                class="chip"
                aria-label={`Remove ${chip()}`}
                onClick={() => props.onChange(props.value.toSpliced(index, 1))}
              >
                {chip()} ×
              </button>
            )}
          </Index>
          <input
            {...wiring()}
            list={listId}
            autocomplete="off"
            placeholder={props.refers ? 'Pick or type…' : 'Type, then Enter'}
            onChange={(event) => add(event.currentTarget)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.isComposing) return;
              event.preventDefault();
              add(event.currentTarget);
            }}
          />
          <Suggestions id={listId} each={choices()?.filter((choice) => !props.value.includes(choice))} />
        </div>
      )}
    </Field>
  );
}
