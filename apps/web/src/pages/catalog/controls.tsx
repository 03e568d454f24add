import { ITEM_LISTS, KINDS, type List } from '@bindery/schema';
import { createSignal, createUniqueId, Index, Match, Show, Switch } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api } from '../../api/client';
import { createLive } from '../../api/live';
import { Some } from '../../components/basics';
import { Checkbox, type Control, Field, Select, Suggestions, TextInput } from '../../components/inputs';
import type { FieldSpec } from './forms';
import type { Pair, Shown } from './values';

/** Ids of a list, or for selectors every key, kind and tag. */
function createChoices(refers: () => FieldSpec['refers']) {
  const choices = createLive(refers, async (list, signal) => {
    const read = async (name: List) => (await api(`GET /v1/${name}`, { query: { limit: 1000 }, signal })).items;
    if (list !== 'selectors') return (await read(list)).map(({ id }) => id);
    const [entries, { items }] = await Promise.all([
      Promise.all(ITEM_LISTS.map(read)),
      api('GET /v1/catalog', { query: { limit: 1000 }, signal }),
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

function Chips(props: Control<string[]> & { refers?: FieldSpec['refers'] }) {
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

function Pairs(props: Control<Pair[]> & { kind: FieldSpec['kind'] }) {
  const resources = createIds(() => 'resources');
  const listId = createUniqueId();
  const isBindings = () => props.kind === 'bindings';
  const edit = (index: number, changes: Partial<Pair>) =>
    props.onChange(props.value.map((pair, at) => (at === index ? { ...pair, ...changes } : pair)));
  const extend = (index: number, changes: Pair['binding']) =>
    edit(index, { binding: { ...props.value[index]?.binding, ...changes } });
  return (
    <fieldset class="field pairs">
      <legend>{props.label}</legend>
      <Some each={props.value.map((_, index) => index)} first={50}>
        {(index) => (
          <div class="row">
            <input
              aria-label={`${props.label} ${index + 1}: ${isBindings() ? 'role' : 'name'}`}
              placeholder={isBindings() ? 'Role' : 'Name'}
              value={props.value[index]?.name}
              onInput={(event) => edit(index, { name: event.currentTarget.value })}
            />
            <input
              aria-label={`${props.label} ${index + 1}: ${isBindings() ? 'resource' : 'value'}`}
              placeholder={isBindings() ? 'Resource' : 'Value'}
              list={isBindings() ? listId : undefined}
              value={props.value[index]?.value}
              onInput={(event) => edit(index, { value: event.currentTarget.value })}
            />
            <Show when={props.kind === 'facts'}>
              <Checkbox
                label="Task"
                value={Boolean(props.value[index]?.task)}
                onChange={(task) => edit(index, { task })}
              />
            </Show>
            <Show when={isBindings()}>
              <BindingExtras value={props.value[index]?.binding ?? {}} onChange={(changes) => extend(index, changes)} />
            </Show>
            <button
              type="button"
              class="small"
              aria-label={`Remove ${props.label} ${index + 1}`}
              onClick={() => props.onChange(props.value.toSpliced(index, 1))}
            >
              Remove
            </button>
          </div>
        )}
      </Some>
      <Suggestions id={listId} each={isBindings() ? resources() : undefined} />
      <div class="row">
        <button
          type="button"
          class="small"
          aria-label={`Add to ${props.label}`}
          onClick={() => props.onChange([...props.value, { name: '', value: '' }])}
        >
          Add
        </button>
        <small class={props.error ? 'error' : 'muted'} role={props.error ? 'alert' : undefined}>
          {props.error ?? props.hint}
        </small>
      </div>
    </fieldset>
  );
}

function BindingExtras(props: { value: NonNullable<Pair['binding']>; onChange: (changes: Pair['binding']) => void }) {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <button type="button" class="small" aria-expanded={open()} onClick={() => setOpen(!open())}>
        {Object.values(props.value).some((extra) => extra?.length) ? 'Details (set)' : 'Details'}
      </button>
      <Show when={open()}>
        <div class="form extras">
          <TextInput label="Note" value={props.value.note ?? ''} onChange={(note) => props.onChange({ note })} />
          <Chips
            label="Knowledge for this role"
            refers="knowledge"
            value={props.value.knowledge ?? []}
            onChange={(knowledge) => props.onChange({ knowledge })}
          />
          <Chips
            label="Tools for this role"
            refers="tools"
            value={props.value.tools ?? []}
            onChange={(tools) => props.onChange({ tools })}
          />
        </div>
      </Show>
    </>
  );
}

function HarnessSelect(props: Control<string>) {
  const harnesses = createHarnesses();
  return <Select {...props} options={[['', 'Not set'], ...harnesses().map(({ id, name }) => [id, name] as const)]} />;
}

/** The control that suits a field. */
export function FieldControl(props: {
  spec: FieldSpec;
  value: Shown;
  error?: string;
  onChange: (value: Shown) => void;
}) {
  const common = () => ({
    label: props.spec.label,
    hint: props.spec.hint,
    error: props.error,
    onChange: props.onChange,
  });
  const is = (...kinds: FieldSpec['kind'][]) => kinds.includes(props.spec.kind);
  return (
    <Switch
      fallback={
        <TextInput
          {...common()}
          value={props.value as string}
          choices={props.spec.choices}
          type={is('date', 'number') ? props.spec.kind : undefined}
          rows={is('area', 'lines', 'json') ? 2 : undefined}
        />
      }
    >
      <Match when={is('flag')}>
        <Checkbox {...common()} value={props.value as boolean} />
      </Match>
      <Match when={is('choice')}>
        <Select
          {...common()}
          value={props.value as string}
          options={[['', `Default (${props.spec.choices?.[0]})`], ...(props.spec.choices ?? [])]}
        />
      </Match>
      <Match when={is('harness')}>
        <HarnessSelect {...common()} value={props.value as string} />
      </Match>
      <Match when={is('chips')}>
        <Chips {...common()} value={props.value as string[]} refers={props.spec.refers} />
      </Match>
      <Match when={is('pairs', 'facts', 'bindings')}>
        <Pairs {...common()} value={props.value as Pair[]} kind={props.spec.kind} />
      </Match>
    </Switch>
  );
}
