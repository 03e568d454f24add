import type { Launch } from '../launch';
import type { PermissionDecision } from '../permission';

const BY_OTHERS = {
  'earlier-decision': 'allowed by an earlier decision',
  timeout: 'denied, since nobody decided in time',
  harness: 'taken back by the harness',
  'launch-end': 'denied, since the launch ended',
};
const BY_USER = { allow: 'allowed', 'allow-for-launch': 'allowed for this launch', deny: 'denied' };

export const describeDecision = ({ by, decision }: Pick<PermissionDecision, 'by' | 'decision'>): string =>
  by === 'user' ? BY_USER[decision] : BY_OTHERS[by];

/** A launch succeeds when its turn ends, even if the agent was refused all that it tried. */
export const describeLaunchStatus = ({ status, denials }: Pick<Launch, 'status' | 'denials'>): string =>
  denials.length ? `${status}, ${denials.length} denied` : status;
