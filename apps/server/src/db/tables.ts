import type { RecordedView } from '@bindery/engine';
import type {
  BinderyEvent,
  CatalogChange,
  Denial,
  Entry,
  EntryAction,
  Failure,
  LaunchDetails,
  LaunchStatus,
  List,
  Measurement,
  Overlay,
  PermissionCall,
  PermissionDecision,
} from '@bindery/schema';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const jsonColumn = <Value>(name: string) => text(name, { mode: 'json' }).$type<Value>();

/** Every manifest list, each entry as its author wrote it. A project's bindings are part of its entry. */
export const entriesTable = sqliteTable(
  'entries',
  {
    list: text('list').$type<List>().notNull(),
    id: text('id').notNull(),
    body: jsonColumn<Entry>('body').notNull(),
    /** An earlier release stored it, or a part of it, and knew fewer kinds of secret. */
    mayHoldSecret: integer('may_hold_secret', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.list, table.id] })],
);

export const overlaysTable = sqliteTable(
  'overlays',
  {
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    project: text('project').notNull(),
    body: jsonColumn<Overlay>('body').notNull(),
    createdAt: text('created_at').notNull(),
    expiresAt: text('expires_at').notNull(),
  },
  (table) => [index('overlays_project').on(table.project)],
);

export const viewsTable = sqliteTable('views', {
  id: text('id').primaryKey(),
  body: jsonColumn<RecordedView>('body').notNull(),
});

export const launchesTable = sqliteTable(
  'launches',
  {
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    status: text('status').$type<LaunchStatus>().notNull(),
    profile: text('profile').notNull(),
    project: text('project'),
    cwd: text('cwd').notNull(),
    harness: text('harness').notNull(),
    harnessVersion: text('harness_version'),
    mode: text('mode', { enum: ['headless', 'interactive'] }).notNull(),
    digest: text('digest').notNull(),
    viewId: text('view_id')
      .notNull()
      .references(() => viewsTable.id),
    delivered: integer('delivered', { mode: 'boolean' }).notNull(),
    sessionId: text('session_id'),
    resumedFrom: text('resumed_from'),
    exitCode: integer('exit_code'),
    error: jsonColumn<Failure>('error'),
    denials: jsonColumn<Denial[]>('denials').notNull(),
    notices: jsonColumn<Failure[]>('notices').notNull(),
    startedAt: text('started_at').notNull(),
    endedAt: text('ended_at'),
    prompt: text('prompt'),
    result: text('result'),
    /** A hash of the text that Bindery gave the session. Null until the session is known to have received it. */
    heldText: text('held_text'),
    /** Process identities: the Bindery that runs this launch, and its harness. */
    owner: text('owner').notNull(),
    leader: text('leader'),
    /** `viewValues` fill the blanks of a shared View. */
    details: jsonColumn<LaunchDetails & { viewValues?: string[] }>('details'),
  },
  (table) => [
    index('launches_status').on(table.status),
    index('launches_project').on(table.project),
    index('launches_profile').on(table.profile),
    index('launches_session').on(table.sessionId),
    index('launches_view').on(table.viewId),
    index('launches_folder').on(table.cwd, table.endedAt),
  ],
);

/** Lifecycle events, and the output of launches that asked to keep it. */
export const eventsTable = sqliteTable(
  'events',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    type: text('type').$type<BinderyEvent['type']>().notNull(),
    runId: text('run_id').references(() => launchesTable.id, { onDelete: 'cascade' }),
    /** Its number among all of its launch's events, including those that were not stored. */
    runSeq: integer('run_seq'),
    body: jsonColumn<BinderyEvent>('body').notNull(),
  },
  (table) => [index('events_type').on(table.type), index('events_run').on(table.runId, table.runSeq)],
);

/** A request waits until it has a decision. Its `call`, which may hold the text of a file, is dropped then. */
export const permissionRequestsTable = sqliteTable(
  'permission_requests',
  {
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    launch: text('launch')
      .notNull()
      .references(() => launchesTable.id, { onDelete: 'cascade' }),
    call: jsonColumn<PermissionCall>('call'),
    askedAt: text('asked_at').notNull(),
    expiresAt: text('expires_at').notNull(),
    decision: jsonColumn<PermissionDecision>('decision'),
  },
  (table) => [index('permission_requests_launch').on(table.launch)],
);

/** One row: the number of the latest journal whose files were committed. See transaction-files.ts. */
export const lastFileJournalTable = sqliteTable('last_file_journal', { number: integer('number').primaryKey() });

export const harnessVersionsTable = sqliteTable('harness_versions', {
  path: text('path').primaryKey(),
  signature: text('signature').notNull(),
  version: text('version').notNull(),
});

/** The Profile that `bindery use` chose for a harness. `place` is `project:ID`, or the folder where there is no project. */
export const profileChoicesTable = sqliteTable(
  'used_profiles',
  { place: text('place').notNull(), harness: text('harness').notNull(), profile: text('profile').notNull() },
  (table) => [primaryKey({ columns: [table.place, table.harness] })],
);

/** What the user has allowed of a repository's .bindery.yaml. Each branch's version may have its own row. */
export const approvalsTable = sqliteTable(
  'approvals',
  { root: text('root').notNull(), hash: text('hash').notNull(), approvedAt: text('approved_at').notNull() },
  (table) => [primaryKey({ columns: [table.root, table.hash] })],
);

/** The fingerprints by which a project's repository is recognised after it has moved. */
export const projectFingerprintsTable = sqliteTable('project_marks', {
  project: text('project').primaryKey(),
  marks: jsonColumn<string[]>('marks').notNull(),
});

/** What an MCP server's tool list cost when it was last measured, and the hash of its definition then. */
export const tokenMeasurementsTable = sqliteTable('measurements', {
  tool: text('tool').primaryKey(),
  hash: text('hash').notNull(),
  body: jsonColumn<Measurement>('body').notNull(),
});

/** The history: a row for each write to the catalog. The ids of other changes that a row names may have been pruned. */
export const historyChangesTable = sqliteTable(
  'changes',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    at: text('at').notNull(),
    door: text('door').$type<CatalogChange['door']>().notNull(),
    via: text('via').notNull(),
    launch: text('launch'),
    kind: text('kind').$type<CatalogChange['kind']>().notNull(),
    undoes: integer('undoes'),
    /** For an undo or a redo, the edit that it takes back or brings back. */
    edit: integer('edit'),
    undoneBy: integer('undone_by'),
    /** What a list shows, so that listing never reads a change's entries. */
    summary: jsonColumn<Pick<CatalogChange, 'counts' | 'entries'>>('summary'),
  },
  (table) => [index('changes_edit').on(table.edit)],
);

/** Each entry that a change touched, whole, as it was before and after. Null means that it did not exist. */
export const changedEntriesTable = sqliteTable(
  'changed_entries',
  {
    change: integer('change')
      .notNull()
      .references(() => historyChangesTable.id, { onDelete: 'cascade' }),
    key: text('key').notNull(),
    action: text('action').$type<EntryAction>().notNull(),
    before: jsonColumn<Record<string, unknown>>('before'),
    after: jsonColumn<Record<string, unknown>>('after'),
    /** `before` held a secret, which was left out. */
    redacted: integer('redacted', { mode: 'boolean' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.change, table.key] }),
    index('changed_entries_key').on(table.key, table.change),
  ],
);
