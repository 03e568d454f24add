// Some work cannot pause, such as parsing a large manifest or compiling a large View. The second process does it, so that
// the server goes on answering others.
import type { App } from '../core/app';
import { workLimitUntilFirstChange } from '../core/routes/long';
import type { RequestContext, Route } from '../core/routes/route';
import type { CompileElsewhere } from '../core/view/request';
import { letOthersIn } from '../system/pause';
import { receivedDependencies } from '../system/sent-dependencies';
import { WorkLimitReached } from '../system/work-limit';
import type { SecondProcess } from './second-process';

const CLIENT_HUNG_UP = 499;

async function forward(
  second: SecondProcess,
  { method }: Route,
  { app, http: { req }, trusted, bytes }: RequestContext,
) {
  // A HEAD goes as the GET that it stands for, since its answer may be kept for that.
  const request = { trusted, bytes, method, url: req.url, headers: req.header() };
  const { signal } = req.raw;
  const result = await (method === 'GET'
    ? second.answerInTurn(request, () => !signal.aborted)
    : second.ask('answer', request));
  if (!result) return new Response(null, { status: CLIENT_HUNG_UP });
  const { output, dependencies } = result;
  app.files.dependOn(receivedDependencies(dependencies, app.machine.env));
  app.events.wake();
  return new Response(output.bytes.length ? output.bytes : null, output);
}

async function handleUnlessSlow(second: SecondProcess, route: Route, call: Parameters<Route['handle']>[0]) {
  await call.app.catalog.loadAndPause();
  const workLimit = workLimitUntilFirstChange(call.app);
  try {
    const handle = () => route.handle({ ...call, app: { ...call.app, workLimit, compileElsewhere: undefined } });
    // A GET may be broken off at any look, and another request only where it applies the limit.
    return await (route.method === 'GET' ? call.app.files.limitedBy(workLimit, handle) : handle());
  } catch (error) {
    if (error instanceof WorkLimitReached) return forward(second, route, call);
    throw error;
  }
}

export const withLongRequestsForwarded = (routes: readonly Route[], second: SecondProcess): Route[] =>
  routes.map((route) => ({
    ...route,
    handle(call) {
      if (route.isLong?.(call)) return forward(second, route, call);
      return route.movesIfSlow ? handleUnlessSlow(second, route, call) : route.handle(call);
    },
  }));

export const compileIn =
  (second: SecondProcess, { files, machine }: Pick<App, 'files' | 'machine'>): CompileElsewhere =>
  async (request, rules) => {
    const { output, dependencies } = await second.ask('compile', { request, rules });
    await letOthersIn();
    const seen = receivedDependencies(dependencies, machine.env);
    files.dependOn(seen);
    return seen.changed ? undefined : output;
  };
