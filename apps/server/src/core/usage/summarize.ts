// Adds a session's facts up, for the session as a whole and for each of its launches.
import {
  BoundedCache,
  compareWithView,
  contextOf,
  differencesIn,
  harnessById,
  mergeUsed,
  offeredIn,
  type OfferedItem,
  predictedIn,
  type SentContext,
  unique,
  usageOf,
  type Use,
  usesOf,
  withServerNames,
} from '@bindery/engine';
import type { LaunchItem, View } from '@bindery/schema';
import { type LaunchRow, updateLaunch, viewById, viewIdOfLaunch } from '../../db/launches';
import {
  type DatedTranscriptFact,
  transcriptFactsOfSession,
  saveSessionSummary,
  sessionByHarnessAndId,
  sessionBySeq,
  type SessionRow,
  type LaunchUsageRow,
} from '../../db/usage/sessions';
import type { SessionTitleLocation } from '../../db/usage/tables';
import type { App } from '../app';
import { createSessionLaunchFinder } from './attribute';
import { convertRunningCostsToIncrements } from './cost-steps';
import { splitSessionIntoDays } from './days';

const KEPT_VIEWS = 8;
const MAX_FORK_DEPTH = 20;
const MAX_CHANGED_FILES = 500;

interface LaunchSummary {
  readonly share: LaunchUsageRow;
  readonly items: LaunchItem[];
  /** Undefined until the model has answered. */
  readonly delivered: boolean | undefined;
}

const isAnswer = ({ type }: DatedTranscriptFact) => type === 'request' || type === 'answer';

const addressesIn = (
  facts: readonly DatedTranscriptFact[],
  type: SessionTitleLocation['fact'],
): SessionTitleLocation[] =>
  facts.flatMap((fact) => (fact.type === type && fact.row ? { fact: type, row: fact.row } : []));

const branchIn = (facts: readonly DatedTranscriptFact[]) =>
  facts.findLast((fact) => fact.type === 'branch')?.name ?? null;

/** Where the transcript does not show the text, an answer counts as its arrival, unless the launch knew better. */
const wasDelivered = ({ notices }: LaunchRow, { lines }: SentContext, items: readonly LaunchItem[]) =>
  lines
    ? !items.some(({ kind, delivered }) => (kind === 'text' || kind === 'knowledge') && delivered === false)
    : !notices.some(({ code }) => code === 'view-narrowed');

export class SessionSummarizer {
  private readonly views = new BoundedCache<View | undefined>(KEPT_VIEWS);

  constructor(private readonly app: Pick<App, 'db' | 'host'>) {}

  save(seq: number): void {
    const { db } = this.app;
    const summary = this.summarize(seq);
    if (!summary) return;
    const { row, offered, launches } = summary;
    const shares = launches.map(({ share }) => share);
    saveSessionSummary(db, row, offered, shares);
    for (const { share, delivered } of launches)
      if (delivered !== undefined) updateLaunch(db, share.launch, { delivered });
  }

  summarize(seq: number): { row: SessionRow; offered: OfferedItem[]; launches: LaunchSummary[] } | undefined {
    const { db, host } = this.app;
    const stored = sessionBySeq(db, seq);
    if (!stored) return undefined;
    const own = transcriptFactsOfSession(db, seq);
    const session = { ...stored, startedAt: own[0]?.at ?? stored.startedAt, endedAt: own.at(-1)?.at ?? stored.endedAt };
    const inherited = this.inheritedBy(session);
    const texts = [...inherited, ...own].filter(({ type }) => type === 'text');
    const launchAt = createSessionLaunchFinder(db, session, contextOf(texts).lines?.size !== 0);
    const launches = unique(own.flatMap(({ at }) => launchAt(at) ?? []));
    const views = unique(launches.map(viewIdOfLaunch)).flatMap((id) => this.viewOf(id) ?? []);
    let knownServers: string[] | undefined;
    const servers = () => (knownServers ??= this.serversOf(session, views));
    const facts = withServerNames(convertRunningCostsToIncrements(db, session, own), servers);
    const history = [...withServerNames(inherited, servers), ...facts];
    const offered = offeredIn(contextOf(history), views);
    const uses = usesOf(facts, { home: host.home, offered, servers });
    const isIn = (launch: LaunchRow) => (one: { at: number }) => launchAt(one.at) === launch;
    const wasAsked = facts.some((fact) => fact.type === 'prompt' || isAnswer(fact));
    return {
      row: {
        ...session,
        project: launches.at(-1)?.project ?? session.project,
        branch: branchIn(facts) ?? launches.at(-1)?.details?.branch ?? null,
        days: wasAsked ? splitSessionIntoDays(facts, uses, (at) => launchAt(at)?.profile ?? null) : null,
        titles: [...addressesIn(facts, 'title').reverse(), ...addressesIn(facts, 'prompt').slice(0, 1)],
      },
      offered: offered.map(({ path: _path, ...item }) => item),
      launches: launches.map((one) =>
        this.summarizeLaunch(one, seq, history, facts.filter(isIn(one)), uses.filter(isIn(one))),
      ),
    };
  }

  private summarizeLaunch(
    launch: LaunchRow,
    session: number,
    history: readonly DatedTranscriptFact[],
    facts: readonly DatedTranscriptFact[],
    uses: readonly Use[],
  ): LaunchSummary {
    const soFar = history.filter(({ at }) => at <= (facts.at(-1)?.at ?? 0));
    const hasAnswer = facts.some(isAnswer);
    const context = contextOf(hasAnswer ? soFar : []);
    const used = mergeUsed(uses);
    const view = this.viewOf(viewIdOfLaunch(launch));
    const items = view ? compareWithView(view, context, used) : [];
    const changed = unique(facts.flatMap((fact) => (fact.type === 'change' ? fact.path : [])));
    const body = {
      usage: usageOf(facts),
      used,
      branch: branchIn(facts),
      changedFiles: changed.slice(0, MAX_CHANGED_FILES),
      differences: context.lines || context.complete.size ? differencesIn(items) : null,
      titles: addressesIn(facts, 'prompt').slice(0, 1),
    };
    const share = { launch: launch.id, session, at: facts[0]?.at ?? 0, body };
    return { share, items, delivered: hasAnswer ? wasDelivered(launch, context, items) : undefined };
  }

  /** What a fork has in its context from its originals. */
  private inheritedBy({ harness, forkOf, startedAt }: SessionRow, depth = 0): DatedTranscriptFact[] {
    const original =
      forkOf !== null && depth < MAX_FORK_DEPTH ? sessionByHarnessAndId(this.app.db, harness, forkOf) : undefined;
    if (!original) return [];
    const sent = transcriptFactsOfSession(this.app.db, original.seq).filter(
      ({ type, at }) => (type === 'offers' || type === 'text') && at <= startedAt,
    );
    return [...this.inheritedBy(original, depth + 1), ...sent];
  }

  private viewOf(id: string): View | undefined {
    return this.views.get(id) ?? this.views.set(id, viewById(this.app.db, id));
  }

  private serversOf({ harness, cwd }: SessionRow, views: readonly View[]): string[] {
    const { host } = this.app;
    const configured = harnessById(harness)?.servers(host, cwd ?? host.home);
    const predicted = views.flatMap(predictedIn).filter(({ kind }) => kind === 'server');
    return [...(configured?.servers ?? []), ...predicted].map(({ name }) => name);
  }
}
