import type { Overlay } from '@bindery/schema';
import { For, Show, untrack } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { createDraft } from '../../components/draft';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import { OverlayRow } from './overlay-row';

const CHANGES = {
  note: {
    text: 'Add a note',
    name: undefined,
    value: 'Note',
    make: (_: string, value: string): Overlay => ({ notes: [value] }),
  },
  binding: {
    text: 'Rebind a role',
    name: 'Role',
    value: 'Resource',
    make: (name: string, value: string): Overlay => ({ bindings: { [name]: value } }),
  },
  fact: {
    text: 'Set a fact',
    name: 'Fact',
    value: 'Value',
    make: (name: string, value: string): Overlay => ({ facts: { [name]: value } }),
  },
  status: {
    text: "Set a resource's status",
    name: 'Resource',
    value: 'Status',
    make: (name: string, status: string): Overlay => ({ resources: { [name]: { status } } }),
  },
  endpoint: {
    text: "Set a resource's endpoint",
    name: 'Resource',
    value: 'Endpoint',
    make: (name: string, endpoint: string): Overlay => ({ resources: { [name]: { endpoint } } }),
  },
};

interface Draft {
  kind: keyof typeof CHANGES;
  name: string;
  value: string;
  ttl: string;
}

/** Made anew for each project, whose half-typed overlay is its own. */
export function Overlays(props: { project: string; disabled: boolean }) {
  const overlays = createQuery(v1.overlays.$get, () => ({ project: props.project, limit: 1000 }));
  const { draft, change, clear } = createDraft<Draft>(`overlay ${untrack(() => props.project)}`, {
    kind: 'note',
    name: '',
    value: '',
    ttl: '2h',
  });
  const chosen = () => CHANGES[draft().kind];
  const resources = createIds(() => (draft().kind === 'note' ? undefined : 'resources'));
  const add = createAction((project: string, { kind, name, value, ttl }: Draft) =>
    api(v1.overlays.$post, { json: { project, ttl, ...CHANGES[kind].make(name, value) } }).then(clear),
  );
  const choicesFor = (label: string | undefined) => (label === 'Resource' ? resources() : undefined);
  return (
    <Card title="Session overlays" aside={<span class="muted">Temporary, for every launch in {props.project}</span>}>
      <For each={overlays.value?.items}>{(overlay) => <OverlayRow overlay={overlay} disabled={props.disabled} />}</For>
      <Form label="Add an overlay" class="form row bottom" onSubmit={() => add.run(props.project, draft())}>
        <Select
          label="Change"
          value={draft().kind}
          options={Object.entries(CHANGES).map(([id, { text }]) => [id, text] as const)}
          onChange={(kind) => change({ kind: kind as keyof typeof CHANGES })}
        />
        <Show when={chosen().name}>
          {(label) => (
            <TextInput
              required
              label={label()}
              choices={choicesFor(label())}
              value={draft().name}
              onChange={(name) => change({ name })}
            />
          )}
        </Show>
        <TextInput
          required
          label={chosen().value}
          choices={choicesFor(chosen().value)}
          value={draft().value}
          onChange={(value) => change({ value })}
        />
        <Select
          label="For"
          value={draft().ttl}
          options={['15m', '2h', '8h', '1d', '1w']}
          onChange={(ttl) => change({ ttl })}
        />
        <WriteButton busy={add.busy()} disabled={props.disabled}>
          Add overlay
        </WriteButton>
      </Form>
      <ProblemNote problem={add.problem()} />
    </Card>
  );
}
