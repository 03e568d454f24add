import type { View } from '@bindery/schema';
import { For } from 'solid-js';
import { Badge } from '../components/badge';
import { Diagnostics, Finding } from '../components/findings';

/** What to know before trusting a View: its problems, those that were waived, and the limits that it asks for. */
export const Caveats = (props: { view: View }) => (
  <>
    <Diagnostics each={props.view.diagnostics} first={3} />
    <For each={props.view.waived}>
      {(waived) => (
        <p class="muted">
          <Badge is="waived" /> {waived.message} Waived by {waived.waiver.source}. {waived.waiver.reason}
        </p>
      )}
    </For>
    <div class="findings">
      <For each={props.view.rules}>
        {(rule) => (
          <Finding
            is={rule.enforced ? 'enforced' : 'warning'}
            label={rule.enforced ? 'enforced' : 'not enforced'}
            detail={rule.enforced ? `by ${props.view.harness.name}: ${rule.detail}` : rule.detail}
          >
            <b>{rule.rule}</b>
          </Finding>
        )}
      </For>
    </div>
  </>
);
