import type { Profile } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { token } from '../../api/token';
import { Loaded } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { Changes, diffVerdict } from '../diff/changes';
import type { Table } from './values';

export function ProfilePreview(props: { profile: Table | undefined }) {
  const [search] = useUrlState();
  const diff = createLive(
    () =>
      props.profile?.id && token() ? { json: props.profile as Profile, query: { project: search.project } } : undefined,
    (request, signal) => api(v1.preview.$post, { ...request, signal }),
  );
  return (
    <Show when={diff.value ?? diff.problem}>
      <section class="preview" aria-label="Effect of this Profile">
        <Loaded live={diff}>
          {(loaded) => (
            <>
              <h3>
                Against {loaded().a.name} as saved: {diffVerdict(loaded())}
              </h3>
              <Changes diff={loaded()} />
            </>
          )}
        </Loaded>
      </section>
    </Show>
  );
}
