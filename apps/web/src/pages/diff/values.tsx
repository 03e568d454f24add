import { hasLines, type Reason, type ValueChange } from '@bindery/schema';
import { Index, Match, Show, Switch } from 'solid-js';
import { Badge } from '../../components/badge';
import { shortened, shortPath } from '../../components/format';
import { TextDiff } from './text-diff';

export const CauseBadge = (props: { code: string }) => (
  <Badge is="cause">{props.code.charAt(0).toUpperCase() + props.code.slice(1)}</Badge>
);

export const causeText = ({ message }: Reason, root: string): string =>
  message.startsWith('/') ? shortPath(message, root) : shortened(message, root);

/** The old and the new value of each field. */
export const Values = (props: { each: readonly ValueChange[] | undefined }) => (
  <Index each={props.each}>
    {(value) => (
      <div class="value">
        <span class="muted">{value().field}</span>
        <Switch
          fallback={
            <div class="text-diff">
              <Show when={value().a !== null} fallback={<p class="muted">unset</p>}>
                <pre>
                  <del>{value().a}</del>
                </pre>
              </Show>
              <Show when={value().b !== null} fallback={<p class="muted">unset</p>}>
                <pre>
                  <ins>{value().b}</ins>
                </pre>
              </Show>
            </div>
          }
        >
          <Match when={value().a === null && value().b === null}>
            <p class="muted">
              Text from a file needs the token. Run <code>bindery open</code> to unlock this browser.
            </p>
          </Match>
          <Match when={hasLines(value()) || value().field === 'content'}>
            <TextDiff a={value().a ?? ''} b={value().b ?? ''} />
          </Match>
        </Switch>
      </div>
    )}
  </Index>
);
