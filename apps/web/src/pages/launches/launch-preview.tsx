import type { LaunchRequest, View } from '@bindery/schema';
import { A } from '@solidjs/router';
import type { Live } from '../../api/live';
import { Code } from '../../components/code';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Loaded } from '../../components/loaded';
import { useLink } from '../../components/url';
import { sizeOf } from '../../view/view-tabs';
import { asCommand, asCurl } from './equivalents';

/** What a launch would be given, and the same launch as a command. */
export function LaunchPreview(props: { view: Live<View>; request: LaunchRequest }) {
  const link = useLink();
  return (
    <div class="form">
      <Loaded live={props.view}>
        {(preview) => (
          <div>
            <p>
              {preview().harness.name} in <b>{preview().project.id ?? shortPath(preview().project.cwd)}</b> will get{' '}
              {sizeOf(preview())}.{' '}
              <A
                href={link('/explain', {
                  profile: preview().profile.id,
                  harness: preview().harness.id,
                  project: preview().project.id ?? undefined,
                })}
              >
                See the View
              </A>
            </p>
            <Diagnostics each={preview().diagnostics.filter(({ severity }) => severity !== 'info')} />
          </div>
        )}
      </Loaded>
      <h3>The same from a terminal</h3>
      <Code label="the bindery command" text={asCommand(props.request)} />
      <Code label="the curl command" text={asCurl(props.request)} />
    </div>
  );
}
