import type { Feature } from '../../core';
import { vaultFaults } from './files';

export { vaultDir } from './files';

/** The folder of Markdown that the user owns. The features in this folder share the files beside this one. */
export const vaultFeature = {
  name: 'vault',
  hooks: { extendView: (app, { host }) => [{ diagnostics: vaultFaults(app, host) }] },
} satisfies Feature;
