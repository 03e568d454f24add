import type { Feature } from '../../core';
import { diagnoseMissingVault } from './files';

export { vaultDir } from './files';

/** The folder of Markdown that the user owns. The features in this folder share the files beside this one. */
export const vaultFeature = {
  name: 'vault',
  hooks: { extendView: (app) => [{ diagnostics: diagnoseMissingVault(app) }] },
} satisfies Feature;
