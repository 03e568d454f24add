import { join } from 'node:path';
import { byteLength } from '../../files/text';
import type { SessionHook } from '../session-hook';
import { readHooksFile } from './files';
import { DEFAULT_CONTEXT_LIMIT } from './hook-events';
import { codexHome, textHeldIn } from './rollouts';
import { tokensOf } from './text';

export const sessionHook: SessionHook = {
  file: (host) => join(codexHome(host), 'hooks.json'),
  readFile: readHooksFile,
  limit: '10,000 bytes',
  fits: (text) => tokensOf(byteLength(text)) <= DEFAULT_CONTEXT_LIMIT,
  trustStep: 'Codex skips a hook until you trust it. Start codex in a terminal, and trust it when asked or in /hooks.',
  textHeldIn,
};
