import { z } from 'zod';
import { openApiDocument } from '../openapi';
import { type Route, route } from '../route';
import { bindingRoutes } from './bindings';
import { browsingRoutes } from './browsing';
import { checkRoutes } from './checks';
import { entryRoutes } from './entries';
import { explainRoutes } from './explain';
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
  ...bindingRoutes,
  ...overlayRoutes,
  ...entryRoutes,
];

export type ApiRoute = (typeof described)[number];

let document: Record<string, unknown> | undefined;

export const ROUTES: readonly Route[] = [
  ...described,
  route({
    method: 'GET',
    path: '/v1/openapi.json',
    summary: 'This document',
    reply: z.record(z.string(), z.unknown()),
    handle: (): Record<string, unknown> => (document ??= openApiDocument(ROUTES)),
  }),
];
