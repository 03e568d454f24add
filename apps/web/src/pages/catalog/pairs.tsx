import { createSignal, createUniqueId, Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { Checkbox, type Control, Suggestions, TextInput } from '../../components/inputs';
import { Some } from '../../components/some';
import { Chips } from './chips';
import type { FieldSpec } from './forms';
import type { Pair } from './values';

export function Pairs(props: Control<Pair[]> & { kind: FieldSpec['kind'] }) {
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
