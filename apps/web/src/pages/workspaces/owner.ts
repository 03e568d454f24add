import type { Reply, v1 } from '../../api/client';
import { shortPath } from '../../components/format';

export type Workspace = Reply<typeof v1.workspaces.$get>['items'][number];

export const ownerOf = ({ profile, project, repository }: Workspace): string =>
  `${profile} in ${project ?? shortPath(repository)}`;
