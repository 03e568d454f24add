import { ancestors } from '@bindery/engine';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../../package.json';

export const VERSION: string = manifest.version;

// The bundle in dist/ and the sources lie at different depths below it.
const packageRoot = ancestors(import.meta.dirname).find((folder) => existsSync(join(folder, 'drizzle/meta'))) ?? '';

/** A file or folder that ships with Bindery. */
export const pathInBinderyPackage = (path: string): string => join(packageRoot, path);
