import { Index } from 'solid-js';
import { TextInput } from '../../components/inputs';

/** A field for each text, and always an empty one after them for the next. */
export function TextList(props: {
  label: string;
  /** The label of each field but the first, before its number. */
  noun: string;
  values: readonly string[];
  placeholder?: string;
  errorOf?: (value: string) => string | undefined;
  onChange: (values: string[]) => void;
}) {
  const shown = () => (props.values.at(-1) === '' ? props.values : [...props.values, '']);
  return (
    <Index each={shown()}>
      {(value, index) => (
        <TextInput
          label={index ? `${props.noun} ${index + 1}` : props.label}
          placeholder={props.placeholder}
          // An input would drop the line breaks of a text that came by the API.
          rows={value().includes('\n') ? 2 : undefined}
          value={value()}
          error={props.errorOf?.(value())}
          onChange={(text) =>
            props.onChange(
              shown()
                .with(index, text)
                .slice(0, Math.max(props.values.length, index + 1)),
            )
          }
        />
      )}
    </Index>
  );
}
