import { plural } from '@bindery/schema';
import { Show, untrack } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { announce } from '../../api/notice';
import { Code } from '../../components/code';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';

type PersonaFile = Reply<typeof v1.persona.$get>['items'][number];

const MOST_NAMED = 5;
const SECTION_HINT = 'A section under a heading such as "## For Codex" goes to that harness alone';

function sharingText(profiles: readonly string[]): string {
  const more = profiles.length > MOST_NAMED ? ` and ${profiles.length - MOST_NAMED} more` : '';
  return `Other Profiles share this file, so an edit also reaches ${profiles.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

export function PersonaEditor(props: { file: PersonaFile }) {
  const viewer = useViewer();
  // The hash is that of the text that the edit began on, and empty while nothing is typed.
  const { draft, change, clear } = createDraft(`persona ${untrack(() => props.file.writesTo)}`, { text: '', hash: '' });
  const save = createAction(async () => {
    const { part, writesTo, hash, text: before } = props.file;
    const target = { ...viewer(), part, writesTo };
    const saved = await api(v1.persona.$post, { json: { ...target, text: draft().text, hash } });
    clear();
    const undo = () => api(v1.persona.$post, { json: { ...target, text: before, hash: saved.hash } });
    // A new file has replaced nothing.
    announce(`Saved ${shortPath(writesTo)}.`, before && !saved.copiedFrom ? undo : undefined);
  });
  const isOutdated = () => draft().hash !== '' && draft().hash !== props.file.hash;
  return (
    <Card title={props.file.about} aside={<span class="muted">{plural(props.file.tokens, 'token')}</span>}>
      <Form label={props.file.about} onSubmit={save.run}>
        <TextInput
          rows={5}
          label={shortPath(props.file.editable ? props.file.writesTo : props.file.path)}
          hint={props.file.readOnlyBecause ?? (props.file.part === 'identity' ? SECTION_HINT : undefined)}
          disabled={!props.file.editable}
          value={draft().hash ? draft().text : props.file.text}
          onChange={(text) => change({ text, hash: draft().hash || props.file.hash })}
        />
        <Show when={props.file.editable && props.file.path !== props.file.writesTo}>
          <p class="note">
            This text comes from the shared {shortPath(props.file.path)}. Saving gives this persona a file of its own,
            and leaves the shared one as it is.
          </p>
        </Show>
        <Show when={isOutdated()}>
          <p class="note warn">The file has changed since you began. Saving replaces this:</p>
          <Code label="the file as it is now" text={props.file.text} />
        </Show>
        <ProblemNote problem={save.problem()} />
        <Show when={draft().hash}>
          <Show when={props.file.sharedWith.length}>
            <p class="note warn">{sharingText(props.file.sharedWith)}</p>
          </Show>
          <div class="row">
            <WriteButton class="primary" busy={save.busy()}>
              Save
            </WriteButton>
            <button type="button" onClick={clear}>
              Discard
            </button>
          </div>
        </Show>
      </Form>
    </Card>
  );
}
