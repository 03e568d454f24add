import { type JSX, Show } from 'solid-js';
import type { Body, v1 } from '../../api/client';
import { type Option, Select, TextInput } from '../../components/inputs';

export const SCOPES = ['agent', 'project', 'user'] as const;
export const TYPES = ['input', 'episode', 'working', 'distilled', 'evidence'] as const;
const CLASSES = ['insight', 'preference', 'procedure', 'tool-pattern'] as const;

export const BLANK_NOTE = { text: '', class: '', scope: '', type: '', tags: '', sources: '', ttl: '' };
export type NoteValues = typeof BLANK_NOTE;

const split = (text: string | undefined, separator: RegExp) =>
  text
    ?.split(separator)
    .map((one) => one.trim())
    .filter(Boolean);

/** A field that is left out gets its default in a new note, and is kept in a correction. */
export const requestOf = (values: Partial<NoteValues> & { text: string }): Body<typeof v1.memory.$post> => ({
  text: values.text,
  class: CLASSES.find((one) => one === values.class),
  scope: SCOPES.find((one) => one === values.scope),
  type: TYPES.find((one) => one === values.type),
  tags: split(values.tags, /,/),
  sources: split(values.sources, /\n/),
  ttl: values.ttl?.trim() || undefined,
});

/** The fields of a new note or of a correction. The children are the form's buttons. */
export function NoteFields(props: {
  values: NoteValues;
  onChange: (changes: Partial<NoteValues>) => void;
  isCorrection?: boolean;
  children: JSX.Element;
}) {
  const bind = (name: keyof NoteValues) => ({
    value: props.values[name],
    onChange: (value: string) => props.onChange({ [name]: value }),
  });
  const choices = (names: readonly string[]): readonly Option[] =>
    props.isCorrection ? names : [['', 'Automatic'], ...names];
  return (
    <>
      <div class="row controls">
        <div class="grow">
          <Show when={props.isCorrection} fallback={<TextInput required label="Observation" {...bind('text')} />}>
            <TextInput required rows={2} label="Corrected text" {...bind('text')} />
          </Show>
        </div>
        <Select label="Class" options={choices(CLASSES)} {...bind('class')} />
        <Select label="Scope" options={choices(SCOPES)} {...bind('scope')} />
        {props.children}
      </div>
      <details>
        <summary>Type, tags, expiry and sources</summary>
        <div class="fields">
          <Select label="Type" options={choices(TYPES)} {...bind('type')} />
          <TextInput label="Tags" hint="Separated by commas" {...bind('tags')} />
          <TextInput label="Expires after" hint="Such as 30d" {...bind('ttl')} />
          <TextInput rows={2} label="Sources" hint="A path, a URL or a key on each line" {...bind('sources')} />
        </div>
      </details>
    </>
  );
}
