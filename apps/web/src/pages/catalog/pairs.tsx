import { createSignal, createUniqueId, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { createIds } from '../../api/choices';
import { Checkbox, type Control, Suggestions, TextInput } from '../../components/inputs';
import { Some } from '../../components/some';
import { Chips } from './chips';
import type { FieldSpec } from './forms';
import { createHasHadLines } from './line-breaks';
import type { Pair } from './values';

export function Pairs(props: Control<Pair[]> & { kind: FieldSpec['kind'] }) {
  const resources = createIds(() => 'resources');
  const listId = createUniqueId();
  const [hasAdded, setHasAdded] = createSignal(false);
  let rows: HTMLElement | undefined;
  function add(): void {
    setHasAdded(true);
    props.onChange([...props.value, { name: '', value: '' }]);
    [...(rows?.querySelectorAll<HTMLElement>(':scope > .row > :first-child:is(input)') ?? [])].at(-1)?.focus();
  }
  const isBindings = () => props.kind === 'bindings';
  const edit = (index: number, changes: Partial<Pair>) =>
    props.onChange(props.value.map((pair, at) => (at === index ? { ...pair, ...changes } : pair)));
  const extend = (index: number, changes: Pair['binding']) =>
    edit(index, { binding: { ...props.value[index]?.binding, ...changes } });
  return (
    <fieldset class="field pairs" ref={(element) => (rows = element)}>
      <legend>{props.label}</legend>
      <Some each={props.value.map((_, index) => index)} first={hasAdded() ? Infinity : 50}>
        {(index) => (
          <div class="row">
            <input
              aria-label={`${props.label} ${index + 1}: ${isBindings() ? 'role' : 'name'}`}
              placeholder={isBindings() ? 'Role' : 'Name'}
              value={props.value[index]?.name}
              onInput={(event) => edit(index, { name: event.currentTarget.value })}
            />
            <PairValue
              label={`${props.label} ${index + 1}: ${isBindings() ? 'resource' : 'value'}`}
              choices={isBindings() ? listId : undefined}
              value={props.value[index]?.value ?? ''}
              onChange={(value) => edit(index, { value })}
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
        <button type="button" class="small" aria-label={`Add to ${props.label}`} onClick={add}>
          Add
        </button>
        <small class={props.error ? 'error' : 'muted'} role={props.error ? 'alert' : undefined}>
          {props.error ?? props.hint}
        </small>
      </div>
    </fieldset>
  );
}

/** `choices` is the id of a list of resources. */
function PairValue(props: Control<string> & { choices: string | undefined }) {
  const hasHadLines = createHasHadLines(() => props.value);
  return (
    <Dynamic
      component={hasHadLines() ? 'textarea' : 'input'}
      aria-label={props.label}
      placeholder={props.choices ? 'Resource' : 'Value'}
      list={props.choices}
      value={props.value}
      onInput={(event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value)}
    />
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
          <TextInput
            rows={2}
            label="Note"
            value={props.value.note ?? ''}
            onChange={(note) => props.onChange({ note })}
          />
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
