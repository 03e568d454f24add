// The entry behind `npm start`, `npm run build` and `npm test`. It may use nothing but Node until it has installed.
import { install } from './install.mjs';
import { fail } from './steps.mjs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Bindery needs Node 20.19 or later, and this is ${process.version}.`);

const [task, ...args] = process.argv.slice(2);
install(task === 'build' || task === 'quick' ? 'product' : 'all');
const { build } = await import('./build.mjs');
await build();
if (task === 'test') (await import('./test.mjs')).testEverything();
if (task === 'quick' || task === 'e2e' || task === 'bench') (await import('./test.mjs')).testProject(task, args);
