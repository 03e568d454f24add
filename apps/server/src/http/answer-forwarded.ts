// All that the server's second process does. `second-process.ts` starts it.
import { Hono } from 'hono';
import { type App, closeApp, openApp, refreshCatalogSources } from '../core/app';
import { withAnswersKept } from '../core/routes/kept-answers';
import { compileViewAsData } from '../core/view/without-stalling';
import { FEATURE_HOOKS } from '../features';
import { FileDependencies } from '../system/file-dependencies';
import { databasePath, type Machine } from '../system/machine';
import { dependenciesToSend } from '../system/sent-dependencies';
import { redactUserError } from '../system/user-error';
import { ServerCredentials } from './credentials';
import { validateAndHandleRequest } from './dispatch';
import { asUserError, problemResponse } from './problems';
import { allRoutes } from './routes';
import type { ForwardedReply, ForwardedRequest, JobMessage, JobResult, Jobs, ServerDetails } from './second-process';

const replyToSend = async (response: Response): Promise<ForwardedReply> => ({
  status: response.status,
  headers: [...response.headers],
  bytes: new Uint8Array(await response.arrayBuffer()),
});

async function createRouter(app: App) {
  const router = new Hono().onError((error) =>
    problemResponse(redactUserError(asUserError(error, databasePath(app.machine)), app.scanner)),
  );
  for (const route of withAnswersKept(await allRoutes(new ServerCredentials(app.machine.now), false)))
    if (route.isLong ?? route.movesIfSlow)
      router.on(route.method, route.path, (c) =>
        validateAndHandleRequest(app, route, c, (c.env as Pick<ForwardedRequest, 'trusted'>).trusted),
      );
  return router;
}

function jobsOn(app: App): Jobs {
  let router: ReturnType<typeof createRouter> | undefined;
  return {
    async answer({ trusted, method, url, headers, bytes }) {
      const request = new Request(url, { method, headers, body: bytes.length ? new Uint8Array(bytes) : null });
      return replyToSend(await (await (router ??= createRouter(app))).fetch(request, { trusted }));
    },
    async compile({ request, rules }) {
      await refreshCatalogSources(app);
      return compileViewAsData(app, request, rules);
    },
  };
}

/** Works for the server until that disconnects. */
export function answerForwardedRequests(): void {
  let opened: { app: App; jobs: Jobs } | undefined;

  function open(machine: Machine, { token, maxLaunches }: ServerDetails) {
    const app = openApp(machine, FEATURE_HOOKS, { maxLaunches });
    app.scanner.guard(token);
    return { app, jobs: jobsOn(app) };
  }

  async function outputOf(job: JobMessage, seen: FileDependencies) {
    const machine = { ...job.server.machine, now: () => new Date() };
    try {
      const { app, jobs } = (opened ??= open(machine, job.server));
      const work = () => (job.name === 'answer' ? jobs.answer(job.input) : jobs.compile(job.input));
      return await app.files.collect<unknown>(seen, work);
    } catch (error) {
      // The server meets a View's error again by compiling it itself.
      return job.name === 'answer'
        ? replyToSend(problemResponse(asUserError(error, databasePath(machine))))
        : undefined;
    }
  }

  process.on('message', (job: JobMessage) => {
    const seen = new FileDependencies();
    void outputOf(job, seen).then((output) => {
      const result: JobResult = { id: job.id, output, dependencies: dependenciesToSend(seen) };
      // The callback takes the error of a server that has stopped meanwhile.
      process.send?.(result, () => undefined);
    });
  });
  process.on('disconnect', () => void (opened && closeApp(opened.app)));
}
