import { Match, Switch } from 'solid-js';
import { createHarnesses } from '../../api/choices';
import { Checkbox, type Control, Select, TextInput } from '../../components/inputs';
import { Chips } from './chips';
import type { FieldSpec } from './forms';
import { createHasHadLines } from './line-breaks';
import { Pairs } from './pairs';
import type { Pair, Shown } from './values';

function HarnessSelect(props: Control<string>) {
  const harnesses = createHarnesses();
  return <Select {...props} options={[['', 'Not set'], ...harnesses()]} />;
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
  const hasHadLines = createHasHadLines(() => props.value);
  return (
    <Switch
      fallback={
        <TextInput
          {...common()}
          value={props.value as string}
          choices={props.spec.choices}
          type={is('date', 'number') ? props.spec.kind : undefined}
          rows={is('area', 'lines', 'json') || hasHadLines() ? 2 : undefined}
        />
      }
    >
      <Match when={is('flag')}>
        <Checkbox {...common()} value={props.value as boolean} />
      </Match>
      <Match when={is('inherited-flag')}>
        <Select
          {...common()}
          value={props.value as string}
          options={[
            ['', 'As it inherits'],
            ['true', 'On'],
            ['false', 'Off'],
          ]}
        />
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
