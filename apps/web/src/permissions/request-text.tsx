import { type PermissionRequest, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import { shortPath } from '../components/format';
import { Revealed } from '../components/revealed';
import { useLink } from '../components/url';

const SUBJECTS = { command: 'Command', change: 'File', other: 'Asked for' };
const LINE_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'muted' };

const linesOf = (text: string) => text.replace(/\n$/, '').split('\n');

const LONG_LINE = 200;

/** The size gives away an end that blank lines or spaces have pushed out of sight. */
function sizeOf(text: string): string {
  const { length } = linesOf(text);
  if (length > 1) return `, ${plural(length, 'line')}`;
  return text.length > LONG_LINE ? `, ${plural(text.length, 'character')}` : '';
}

const Part = (props: { name: string; text: string | undefined; children?: JSX.Element }) => (
  <Show when={props.text}>
    {(text) => (
      <div>
        <h3>
          {props.name}
          <span class="muted">{sizeOf(text())}</span>
        </h3>
        <pre>{props.children ?? <Revealed text={text()} />}</pre>
      </div>
    )}
  </Show>
);

/** All of a request. Nothing is cut or folded, since what the user does not see would be allowed too. */
export function RequestText(props: { request: PermissionRequest; onLeave: () => void }) {
  const link = useLink();
  return (
    <div class="request-text" role="group" aria-label="What is asked for" tabindex="0">
      <p class="muted">
        On {props.request.harness}, in {props.request.project && `the project ${props.request.project}, `}
        <code>
          <Revealed text={shortPath(props.request.cwd)} />
        </code>
        .{' '}
        <A href={link(`/launches/${props.request.launch}`)} onClick={() => props.onLeave()}>
          Open the launch
        </A>
      </p>
      <Show when={props.request.redacted}>
        <p class="note warn">
          <b>A part is hidden because it looks like a secret.</b> If you allow the call, it runs with that part.
        </p>
      </Show>
      <Part name={SUBJECTS[props.request.kind]} text={props.request.subject} />
      <Part name="Details" text={props.request.detail} />
      <Part name="The agent's reason" text={props.request.reason} />
      <Part name="Change" text={props.request.diff}>
        <For each={linesOf(props.request.diff ?? '')}>
          {(line) => (
            <span class={`block ${LINE_CLASSES[line.charAt(0)] ?? ''}`}>
              <Revealed text={`${line}\n`} />
            </span>
          )}
        </For>
      </Part>
    </div>
  );
}
