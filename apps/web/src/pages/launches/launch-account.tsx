import { describeCost, describeUsage, formatNumber, type Launch } from '@bindery/schema';
import { Show } from 'solid-js';
import { token } from '../../api/token';
import { Stat, tokensOrUnknown } from '../../components/figures';
import { shortPath } from '../../components/format';
import { Card } from '../../components/layout';
import { Some } from '../../components/some';

/** What the harness's transcript says of a launch. */
export function LaunchAccount(props: { launch: Launch }) {
  const files = () => props.launch.changedFiles;
  return (
    <Card title="What it cost and changed">
      <dl class="stats">
        <Stat label="Tokens" detail={props.launch.usage ? describeUsage(props.launch.usage) : undefined}>
          {tokensOrUnknown(props.launch.usage)}
        </Stat>
        <Stat label="Cost" detail="The harness's own figure">
          {describeCost(props.launch.usage)}
        </Stat>
        <Stat label="Branch">{props.launch.branch ?? 'unknown'}</Stat>
        <Show when={token()}>
          <Stat label="Changed files" detail="By the agent's own file tools">
            {files() ? formatNumber(files()?.length ?? 0) : 'unknown'}
          </Stat>
        </Show>
      </dl>
      <Show when={files()?.length}>
        <div class="changed-files">
          <Some each={files() ?? []} first={12}>
            {(path) => <code>{shortPath(path)}</code>}
          </Some>
        </div>
      </Show>
    </Card>
  );
}
