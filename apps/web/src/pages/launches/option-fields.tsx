import type { Launch } from '@bindery/schema';
import { Show } from 'solid-js';
import { Checkbox, Select, TextInput } from '../../components/inputs';
import { describeOverlay } from '../explain/overlay-row';
import { type Choices, parseBinding } from './choices';
import { TextList } from './text-list';

export const bindingError = (text: string): string | undefined =>
  text.trim() && !parseBinding(text) ? 'Write it as ROLE=RESOURCE.' : undefined;

/** The fields that a new launch and a follow-up share. */
export function OptionFields(props: {
  choices: Choices;
  past: Launch | undefined;
  /** Mistakes are pointed out only once the form has been sent. */
  checked: boolean;
  onChange: (changes: Partial<Choices>) => void;
}) {
  const alsoKept = () => describeOverlay({ ...props.past?.options?.overlay, notes: [], bindings: {} });
  const strictHint = () => {
    const codes = props.past?.options?.strict;
    return `${Array.isArray(codes) && codes.length ? codes.join(' or ') : 'a warning'} blocks the launch`;
  };
  return (
    <>
      <TextInput
        required
        rows={4}
        label="Prompt"
        value={props.choices.prompt}
        onChange={(prompt) => props.onChange({ prompt })}
      />
      <TextList
        label="Note for this launch"
        noun="Note"
        values={props.choices.notes}
        onChange={(notes) => props.onChange({ notes })}
      />
      <div class="fields">
        <TextList
          label="Binding for this launch"
          noun="Binding"
          placeholder="role=resource"
          values={props.choices.bindings}
          errorOf={(text) => (props.checked ? bindingError(text) : undefined)}
          onChange={(bindings) => props.onChange({ bindings })}
        />
        <TextInput
          label="Model"
          placeholder={props.past?.options?.model ?? "The Profile's"}
          value={props.choices.model}
          onChange={(model) => props.onChange({ model })}
        />
        <TextInput
          type="number"
          label="Time limit in seconds"
          placeholder="none"
          value={props.choices.timeout}
          onChange={(timeout) => props.onChange({ timeout })}
        />
        <Select
          label="Calls that need permission"
          value={props.choices.permissions}
          options={[
            // A follow-up that leaves it out gets its launch's choice, not the Profile's.
            ...(props.past?.options?.permissions ? [] : [['', 'As the Profile says'] as const]),
            ['ask', 'Ask me'],
            ['deny', 'Deny them'],
          ]}
          onChange={(permissions) => props.onChange({ permissions })}
        />
        <TextInput
          type="number"
          label="Time to decide in seconds"
          placeholder={String(props.past?.options?.decisionTimeoutSeconds ?? 900)}
          value={props.choices.decisionTimeout}
          onChange={(decisionTimeout) => props.onChange({ decisionTimeout })}
        />
      </div>
      <Show when={alsoKept()}>
        <p class="muted">Also kept from that launch: {alsoKept()}.</p>
      </Show>
      <Checkbox
        label="Strict"
        hint={strictHint()}
        value={props.choices.strict}
        onChange={(strict) => props.onChange({ strict })}
      />
      <Checkbox
        label="Keep the transcript"
        hint="stores the prompt and output"
        value={props.choices.keepTranscript}
        onChange={(keepTranscript) => props.onChange({ keepTranscript })}
      />
    </>
  );
}
