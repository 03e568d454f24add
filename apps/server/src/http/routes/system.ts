import { Duration, fields, Health } from '@bindery/schema';
import { z } from 'zod';
import { hasLargeStore } from '../../core/routes/long';
import { defineRoute } from '../../core/routes/route';
import { backUpStore, pruneRecords } from '../../core/upkeep';
import { VERSION } from '../../system/package';
import { UserError } from '../../system/user-error';
import { parseBearerToken, type ServerCredentials } from '../credentials';

export const systemRoutes = (credentials: ServerCredentials, demo: boolean) =>
  [
    defineRoute({
      method: 'GET',
      path: '/v1/health',
      summary: 'Whether the server is up',
      open: true,
      reply: Health,
      handle: ({ app: { machine } }) => ({
        status: 'ok' as const,
        version: VERSION,
        home: machine.home,
        now: machine.now().toISOString(),
        demo,
      }),
    }),
    defineRoute({
      method: 'POST',
      path: '/v1/auth/codes',
      leavesStoreAlone: true,
      summary: 'Make a one-use code with which a browser gets the token',
      reply: z.object({ code: z.string() }),
      statuses: [201],
      handle: () => ({ code: credentials.issueCode() }),
    }),
    defineRoute({
      method: 'POST',
      path: '/v1/auth/token',
      leavesStoreAlone: true,
      summary: 'Trade a one-use code, sent as the bearer, for the token',
      takesCode: true,
      reply: z.object({ token: z.string() }),
      handle({ http }) {
        if (credentials.redeem(parseBearerToken(http.req.header('authorization')) ?? ''))
          return { token: credentials.token };
        throw new UserError('unauthenticated', {
          code: 'code-invalid',
          message: 'This link has been used, or has expired.',
          fix: 'Run "bindery open" for a new one.',
        });
      },
    }),
    defineRoute({
      method: 'POST',
      path: '/v1/backup',
      leavesStoreAlone: true,
      summary: 'Copy the store into $BINDERY_HOME/backups',
      reply: z.object({ path: z.string() }),
      statuses: [201],
      isLong: hasLargeStore,
      handle: ({ app }) => backUpStore(app),
    }),
    defineRoute({
      method: 'POST',
      path: '/v1/prune',
      summary:
        'Delete old launch records, with their Views, transcripts and events, old sessions’ counts and old history',
      body: fields({ olderThan: Duration, dryRun: z.boolean().optional() }),
      reply: z.object({
        before: z.iso.datetime(),
        launches: z.int(),
        changes: z.int(),
        sessions: z.int(),
        dryRun: z.boolean(),
      }),
      isLong: hasLargeStore,
      handle: ({ app, body }) => pruneRecords(app, body().olderThan, body().dryRun),
    }),
  ] as const;
