import { commandLine, type View } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { Code } from '../components/code';
import { Empty } from '../components/layout';
import { Locked } from '../components/locked';
import { nativeName } from './native-matrix';

/** The text, the command and the files, exactly as the harness gets them. */
export function ExactText(props: { view: View }) {
  const runFiles = () => props.view.plan.files?.filter(({ content }) => content !== props.view.plan.text);
  return (
    <Show when={!props.view.withheld} fallback={<Locked what="The exact text" />}>
      <div class="exact">
        <h3>Text from Bindery</h3>
        <Show when={props.view.plan.text} fallback={<Empty>Bindery adds no text here.</Empty>}>
          {(text) => <Code label="the text from Bindery" text={text()} />}
        </Show>
        <For each={props.view.native.filter(({ content, kind }) => content && kind !== 'skill')}>
          {(file) => (
            <>
              <h3>From {nativeName(file, props.view.project.root)}</h3>
              <Code label={file.path} text={file.content ?? ''} />
            </>
          )}
        </For>
        <h3>Command</h3>
        <Code label="the command" text={commandLine(props.view.plan)} />
        <Show when={props.view.plan.grants.length}>
          <h3>Permissions added</h3>
          <Code
            label="the permissions"
            text={props.view.plan.grants
              .map(({ item, access, subject }) => `${access}  ${subject}  (${item})`)
              .join('\n')}
          />
        </Show>
        <For each={runFiles()}>
          {(file) => (
            <details>
              <summary>Run folder: {file.path}</summary>
              <Code label={file.path} text={file.content ?? `a link to ${file.linkTo}`} />
            </details>
          )}
        </For>
      </div>
    </Show>
  );
}
