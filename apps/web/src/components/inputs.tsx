import { createEffect, createUniqueId, For, Index, type JSX, Show } from 'solid-js';

export interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
  error?: string;
  /** Put the label beside the control. */
  inline?: boolean;
}

interface Wiring {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** A label, a control, and its hint or error. */
export function Field(
  props: Pick<Control<unknown>, 'label' | 'hint' | 'error' | 'inline'> & {
    children: (wiring: () => Wiring) => JSX.Element;
  },
) {
  const id = createUniqueId();
  return (
    <div class="field" classList={{ inline: props.inline }}>
      <label for={id}>{props.label}</label>
      {props.children(() => ({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(props.error) }))}
      <small id={`${id}-note`} class={props.error ? 'error' : 'muted'} role={props.error ? 'alert' : undefined}>
        {props.error ?? props.hint}
      </small>
    </div>
  );
}

export function Suggestions(props: { id: string; each: readonly string[] | undefined }) {
  return (
    <datalist id={props.id}>
      <For each={props.each}>{(choice) => <option value={choice} />}</For>
    </datalist>
  );
}

/** A half-typed number or date, such as "-", reads as empty. Writing that back would wipe what the user has typed. */
function showValue(input: HTMLInputElement, value: string): void {
  if (input.value !== value) input.value = value;
}

export function TextInput(
  props: Control<string> & {
    rows?: number;
    type?: string;
    placeholder?: string;
    required?: boolean;
    disabled?: boolean;
    choices?: readonly string[];
  },
) {
  const listId = createUniqueId();
  const common = () => ({ placeholder: props.placeholder, required: props.required, disabled: props.disabled });
  return (
    <Field {...props}>
      {(wiring) => (
        <Show
          when={props.rows}
          fallback={
            <>
              <input
                {...wiring()}
                {...common()}
                type={props.type ?? 'text'}
                step={props.type === 'number' ? 'any' : undefined}
                list={props.choices && listId}
                autocomplete="off"
                ref={(input) => createEffect(() => showValue(input, props.value))}
                onInput={(event) => props.onChange(event.currentTarget.value)}
              />
              <Suggestions id={listId} each={props.choices} />
            </>
          }
        >
          <textarea
            {...wiring()}
            {...common()}
            rows={props.rows}
            value={props.value}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
        </Show>
      )}
    </Field>
  );
}

export type Option = string | readonly [value: string, text: string];

export function Select(props: Control<string> & { options: readonly Option[] }) {
  // A value that is not among the options, or not yet, must still show.
  const options = () => {
    const pairs = props.options.map((option) => (typeof option === 'string' ? ([option, option] as const) : option));
    return pairs.some(([value]) => value === props.value) ? pairs : [[props.value, props.value] as const, ...pairs];
  };
  return (
    <Field {...props}>
      {(wiring) => (
        <select {...wiring()} onChange={(event) => props.onChange(event.currentTarget.value)}>
          <Index each={options()}>
            {(option) => (
              <option value={option()[0]} selected={option()[0] === props.value}>
                {option()[1]}
              </option>
            )}
          </Index>
        </select>
      )}
    </Field>
  );
}

export const Checkbox = (props: Control<boolean>) => (
  <label class="check">
    <input type="checkbox" checked={props.value} onChange={(event) => props.onChange(event.currentTarget.checked)} />
    {props.label} <span class="muted">{props.hint}</span>
  </label>
);

export const Form = (props: { label: string; class?: string; onSubmit: () => void; children: JSX.Element }) => (
  <form
    class={props.class ?? 'form'}
    aria-label={props.label}
    onSubmit={(event) => {
      event.preventDefault();
      props.onSubmit();
    }}
  >
    {props.children}
  </form>
);
