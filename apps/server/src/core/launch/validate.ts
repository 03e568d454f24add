import { isTable, type Table } from '@bindery/engine';
import { type Launch, type LaunchRequest, launchRequestFor } from '@bindery/schema';
import { documentWithoutLineNumbers } from '../../sources/document';
import { validateDocument } from '../../sources/validate';

const PLAIN_FIELDS: Record<string, ((value: unknown) => boolean) | undefined> = {
  profile: (value) => typeof value === 'string' && /^[a-z][\w-]{0,99}$/.test(value),
  cwd: isFilled,
  prompt: isFilled,
  dryRun: (value) => typeof value === 'boolean',
};

function isFilled(value: unknown): boolean {
  return typeof value === 'string' && /\S/.test(value) && !value.includes('\0');
}

/** The everyday launch, which the schema would accept unchanged. Loading zod for it would delay the harness by 30 ms. */
export const canSkipLaunchValidation = (request: Table, mode: Launch['mode']): boolean =>
  request.profile !== undefined &&
  (request.prompt !== undefined || mode === 'interactive') &&
  Object.entries(request).every(([name, value]) => value === undefined || PLAIN_FIELDS[name]?.(value));

/** The rules of a launch request, for the command and the API alike. */
export const validateLaunchRequest = (request: unknown, mode: Launch['mode']): LaunchRequest =>
  isTable(request) && canSkipLaunchValidation(request, mode)
    ? request
    : validateDocument(launchRequestFor(mode), documentWithoutLineNumbers(request));
