import type { PermissionQuestion, PermissionVerdict } from '@bindery/engine';
import type { PermissionDecision } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { inWriteTransaction } from '../../db/open';
import { insertPermissionRequest, permissionRequestById } from '../../db/permission-requests';
import { waitUntilStoreUnlocked } from '../../db/write-lock';
import type { App } from '../app';
import type { HarnessOutputPublisher } from '../launch/output';
import { coverageKeyOf, describePermissionCall } from './describe-call';
import { permissionDecidedEvent, type PermissionOutcome, settlePermissionRequest } from './settle';

const DEFAULT_DECISION_SECONDS = 900;

function verdictOf({ decision, by, message }: PermissionDecision): PermissionVerdict {
  if (decision !== 'deny') return { allowed: true };
  if (by !== 'user') return { allowed: false, message: 'The user did not decide in time, so this call is denied.' };
  return { allowed: false, message: `The user denied this call${message ? `: ${message}` : '.'}` };
}

/** One launch's side of asking. It puts each question in the store, and waits there for a decision by any process. */
export class PermissionAsker {
  private readonly allowedForLaunch = new Set<string>();

  constructor(
    private readonly app: Pick<App, 'db' | 'events' | 'machine'>,
    private readonly launch: string,
    private readonly output: HarnessOutputPublisher,
    private readonly seconds = DEFAULT_DECISION_SECONDS,
  ) {}

  /** `signal` ends the wait with a denial. Its reason says who did that. */
  async ask(question: PermissionQuestion, signal: AbortSignal): Promise<PermissionVerdict> {
    const key = coverageKeyOf(question);
    const deadline = performance.now() + this.seconds * 1000;
    const outcomeWithoutUser = (): PermissionOutcome | undefined => {
      if (signal.aborted) return { decision: 'deny', by: signal.reason === 'harness' ? 'harness' : 'launch-end' };
      if (this.allowedForLaunch.has(key)) return { decision: 'allow', by: 'earlier-decision' };
      return performance.now() >= deadline ? { decision: 'deny', by: 'timeout' } : undefined;
    };
    const decisionOn = (id: string) => {
      const outcome = outcomeWithoutUser();
      if (outcome) settlePermissionRequest(this.app, id, outcome);
      return permissionRequestById(this.app.db, id)?.decision;
    };
    await waitUntilStoreUnlocked(this.app.db);
    // One transaction, so that a call which is already allowed is never seen waiting.
    const id = inWriteTransaction(this.app.db, () => {
      const opened = this.openRequest(question);
      if (!decisionOn(opened))
        this.output.publishLifecycle({ type: 'permission.requested', payload: { id: opened, tool: question.tool } });
      return opened;
    });
    for (;;) {
      const decision = decisionOn(id);
      if (decision) {
        if (decision.decision === 'allow-for-launch') this.allowedForLaunch.add(key);
        this.output.publishLifecycle(permissionDecidedEvent(decision));
        return verdictOf(decision);
      }
      await this.app.events.changed();
    }
  }

  private openRequest(question: PermissionQuestion): string {
    const now = this.app.machine.now();
    return insertPermissionRequest(this.app.db, {
      id: randomBytes(6).toString('hex'),
      launch: this.launch,
      call: describePermissionCall(question, (text) => this.output.clean(text, Infinity)),
      askedAt: now.toISOString(),
      expiresAt: new Date(now.getTime() + this.seconds * 1000).toISOString(),
    }).id;
  }
}
