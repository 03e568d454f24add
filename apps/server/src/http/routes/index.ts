import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { type Route, route } from '../../core/routes/route';
import { FEATURES } from '../../features';
import { openApiDocument } from '../openapi';
import { bindingRoutes } from './bindings';
import { browsingRoutes } from './browsing';
import { checkRoutes } from './checks';
import { entryRoutes } from './entries';
import { explainRoutes } from './explain';
import { historyRoutes } from './history';
import { launchRoutes } from './launches';
import { manifestRoutes } from './manifest';
import { onboardingRoutes } from './onboarding';
import { overlayRoutes } from './overlays';
import { systemRoutes } from './system';

const described = [
  ...systemRoutes,
  ...explainRoutes,
  ...checkRoutes,
  ...browsingRoutes,
  ...onboardingRoutes,
  ...launchRoutes,
  ...manifestRoutes,
  ...historyRoutes,
  ...bindingRoutes,
  ...overlayRoutes,
  ...entryRoutes,
];

type FeatureRoute = Awaited<ReturnType<Extract<(typeof FEATURES)[number], { routes: unknown }>['routes']>>[number];

export type ApiRoute = (typeof described)[number] | FeatureRoute;

export async function routeTable(): Promise<Route[]> {
  let document: Record<string, unknown> | undefined;
  const routes: Route[] = [
    ...described,
    ...(await Promise.all(FEATURES.map(async (feature: Feature) => (await feature.routes?.()) ?? []))).flat(),
    route({
      method: 'GET',
      path: '/v1/openapi.json',
      summary: 'This document',
      open: true,
      reply: z.record(z.string(), z.unknown()),
      handle: (): Record<string, unknown> => (document ??= openApiDocument(routes)),
    }),
  ];
  return routes;
}
