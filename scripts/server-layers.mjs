// The direction of imports in the server, for ESLint. docs/architecture.md has the picture.
import boundaries from 'eslint-plugin-boundaries';

const SERVER = 'apps/server/src';

const of = (...types) => ({ element: { types: { anyOf: types } } });
const indexOf = (...types) => ({ element: { types: { anyOf: types }, fileInternalPath: 'index.ts' } });
const allow = (from, ...targets) => ({ from, allow: { to: targets } });

const LOWEST = of('sources', 'db', 'system');
const FEATURES = ['vault-feature', 'feature'];

export const serverLayers = {
  files: [`${SERVER}/**`],
  plugins: { boundaries },
  settings: {
    'import/resolver': { node: { extensions: ['.ts'] } },
    'boundaries/elements-single-match': true,
    'boundaries/elements': [
      { type: 'vault-feature', pattern: `${SERVER}/features/vault/*` },
      { type: 'feature', pattern: `${SERVER}/features/*`, capture: ['name'] },
      { type: 'feature-list', pattern: `${SERVER}/features` },
      ...['cli', 'http', 'core', 'sources', 'db', 'system'].map((type) => ({ type, pattern: `${SERVER}/${type}` })),
    ],
  },
  rules: {
    'boundaries/no-unknown-files': 'error',
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        message: 'This import runs against the layout, or passes by an index.ts. See docs/architecture.md.',
        policies: [
          allow(of('cli'), of('http')),
          allow(of('cli', 'http'), of('feature-list', 'core', 'sources', 'system')),
          // The two doors reach the store through the core, and only put its failures into words.
          allow(of('cli', 'http'), { element: { type: 'db', fileInternalPath: 'errors.ts' } }),
          { from: of('cli', 'http'), allow: { to: of('db'), dependency: { kind: 'type' } } },
          allow(of('feature-list', ...FEATURES), indexOf('core', ...FEATURES), LOWEST),
          allow(of('vault-feature'), { element: { type: 'feature', captured: { name: 'vault' } } }),
          allow(of('core'), LOWEST),
          allow(of('sources', 'db'), of('system')),
        ],
      },
    ],
  },
};
