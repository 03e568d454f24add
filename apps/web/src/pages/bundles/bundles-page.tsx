import { formatNumber, plural } from '@bindery/schema';
import { createEffect, createMemo, createSignal, For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { Confirm } from '../../components/confirm';
import { shortPath } from '../../components/format';
import { Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { announce } from '../../api/notice';
import { Pager } from '../../components/pager';
import { useUrlState } from '../../components/url';
import { AddForm } from './add-form';
import { type Bundle, BundleCard, BundleContents } from './bundle-card';
import { ExportForm } from './export-form';

const PAGE_SIZE = 20;

function RemoveDialog(props: { bundle: Bundle; onClose: () => void }) {
  const remove = createAction(async (id: string, path: string) => {
    await api(v1.bundles[':id'].$delete, { param: { id }, query: { path } });
    announce(`The bundle ${id} is forgotten. ${shortPath(path)} is as it was.`);
    props.onClose();
  });
  return (
    <Confirm
      question={`Remove the bundle ${props.bundle.id}?`}
      verb="Remove the bundle"
      action={remove}
      onConfirm={() => remove.run(props.bundle.id ?? '', props.bundle.path)}
      onClose={props.onClose}
    >
      <Show
        when={props.bundle.valid || props.bundle.items.length}
        fallback={
          <p>
            Bindery forgets this bundle and any approval that you gave. Its entries cannot be read from{' '}
            <code>{shortPath(props.bundle.path)}</code> now. No file is deleted.
          </p>
        }
      >
        <p>
          Bindery forgets its Profile, {plural(props.bundle.items.length, 'entry', 'entries')} and any approval that you
          gave. <code>{shortPath(props.bundle.path)}</code> stays as it is.
        </p>
      </Show>
      <BundleContents bundle={props.bundle} />
    </Confirm>
  );
}

export function BundlesPage() {
  const [search] = useUrlState<{ cursor: string }>();
  const bundles = createQuery(v1.bundles.$get, () => ({ cursor: search.cursor, limit: PAGE_SIZE }));
  const [removing, setRemoving] = createSignal<string>();
  const chosen = createMemo(() => bundles.value?.items.find(({ path }) => path === removing()));
  // If it was removed elsewhere, adding it again must not bring the question back.
  createEffect(() => chosen() ?? setRemoving(undefined));
  return (
    <Loaded live={bundles}>
      {(page) => (
        <>
          <Verdict
            title="Bundles"
            detail="A bundle is an agent as one portable folder. Once added it is a Profile, read live from there."
          >
            {page().total
              ? `${plural(page().total, 'bundle')}, ${formatNumber(page().ready)} ready to launch.`
              : 'No bundle has been added.'}
          </Verdict>
          <For each={page().items}>
            {(bundle) => <BundleCard bundle={bundle} onRemove={() => setRemoving(bundle.path)} />}
          </For>
          <Pager next={page().next} />
          <div class="columns">
            <AddForm />
            <ExportForm />
          </div>
          <Show when={chosen()}>
            {(bundle) => <RemoveDialog bundle={bundle()} onClose={() => setRemoving(undefined)} />}
          </Show>
        </>
      )}
    </Loaded>
  );
}
