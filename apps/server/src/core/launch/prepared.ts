import type { Resumption } from '@bindery/engine';
import type { Failure, LaunchDetails } from '@bindery/schema';
import type { LaunchRow } from '../../db/launches';
import type { ViewForLaunch } from '../view/request';

export interface LaunchableView extends ViewForLaunch {
  readonly program: string;
}

export interface PreparedLaunch extends LaunchableView {
  readonly resumed: LaunchRow | undefined;
  readonly resume: Resumption | undefined;
  readonly details: LaunchDetails;
  readonly notices: readonly Failure[];
  /** Throws to refuse the launch. It runs in the transaction that opens the record, so no other process gets between. */
  readonly admit?: () => void;
  /** Gives back what the features lent. Whoever holds a PreparedLaunch must call it once. */
  readonly release: (launchId?: string) => Promise<Failure[]>;
}
