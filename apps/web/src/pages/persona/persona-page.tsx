import { plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { ProfilePicker, useViewer } from '../../components/viewer';
import { PersonaEditor } from './persona-editor';

export function PersonaPage() {
  const persona = createQuery(v1.persona.$get, useViewer());
  const tokens = () => persona.value?.items.reduce((sum, file) => sum + file.tokens, 0) ?? 0;
  const verdict = () =>
    tokens() ? `The persona costs about ${plural(tokens(), 'token')}.` : 'This Profile gets no persona yet.';
  return (
    <>
      <Verdict
        title="Persona"
        detail="Written once, and given to every harness in this order."
        actions={<ProfilePicker />}
      >
        {persona.value ? verdict() : 'Persona'}
      </Verdict>
      <Loaded live={persona}>
        {(page) => (
          <For each={page().items} fallback={<Empty>Its persona is set to none. Change that in the Catalog.</Empty>}>
            {(file) => (
              <Show when={file.writesTo} keyed>
                <PersonaEditor file={file} />
              </Show>
            )}
          </For>
        )}
      </Loaded>
    </>
  );
}
