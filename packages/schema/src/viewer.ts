import { z } from 'zod';
import { FilledText, Id } from './fields';

/** The fields that say which project or folder a request means. */
export const PLACE = { project: Id.optional(), cwd: FilledText.optional() };

/** The fields that say whose View a request means. */
export const VIEWER = { profile: Id.optional().describe('Defaults to coder.'), harness: Id.optional(), ...PLACE };

/** How a View reaches a session that the user or an editor starts. */
export const Via = z.enum(['shim', 'hook']);
