import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { type Route, defineRoute } from '../../core/routes/route';
import { BackgroundTranscriptReader } from '../../core/usage/reading/state';
import { FEATURES } from '../../features';
import type { ServerCredentials } from '../credentials';
import { bindingRoutes } from './bindings';
import { catalogBrowsingRoutes } from './browsing';
import { freshnessAndProbeRoutes } from './checks';
import { entryRoutes } from './entries';
import { explainRoutes } from './explain';
import { historyRoutes } from './history';
import { launchRoutes } from './launches';
import { manifestRoutes } from './manifest';
import { onboardingRoutes } from './onboarding';
import { overlayRoutes } from './overlays';
import { permissionRoutes } from './permissions';
import { systemRoutes } from './system';
import { usageRoutes } from './usage';

const coreRoutes = (credentials: ServerCredentials, demo: boolean, reading: BackgroundTranscriptReader) => [
  ...systemRoutes(credentials, demo),
  ...explainRoutes,
  ...freshnessAndProbeRoutes,
  ...catalogBrowsingRoutes,
  ...onboardingRoutes,
  ...launchRoutes,
  ...permissionRoutes,
  ...usageRoutes(reading),
  ...manifestRoutes,
  ...historyRoutes,
  ...bindingRoutes,
  ...overlayRoutes,
  ...entryRoutes,
];

type FeatureRoute = Awaited<ReturnType<Extract<(typeof FEATURES)[number], { routes: unknown }>['routes']>>[number];

export type ApiRoute = ReturnType<typeof coreRoutes>[number] | FeatureRoute;

export async function allRoutes(
  credentials: ServerCredentials,
  demo: boolean,
  reading = new BackgroundTranscriptReader(),
): Promise<Route[]> {
  let document: object | undefined;
  const routes: Route[] = [
    ...coreRoutes(credentials, demo, reading),
    ...(await Promise.all(FEATURES.map(async (feature: Feature) => (await feature.routes?.()) ?? []))).flat(),
    defineRoute({
      method: 'GET',
      path: '/v1/openapi.json',
      summary: 'This document',
      open: true,
      reply: z.record(z.string(), z.unknown()),
      // Loaded on the first request, so that the server starts without the library.
      handle: async () => ({ ...(document ??= (await import('../openapi')).openApiDocument(routes)) }),
    }),
  ];
  return routes;
}
