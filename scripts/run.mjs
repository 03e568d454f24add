// The entry behind `npm start`, `npm test` and the like. It may use nothing but Node until it has installed.
import { isNpmsOwnClone, repairGlobalInstall } from './git-install.mjs';
import { install } from './install.mjs';
import { fail } from './steps.mjs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Bindery needs Node 20.19 or later, and this is ${process.version}.`);

const [task, ...args] = process.argv.slice(2);
// pnpm runs `prepare` too, in the middle of the install that this script started.
if (task === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);
const throwaway = task === 'prepare' && isNpmsOwnClone();
const compiled = install(['build', 'prepare', 'quick', 'dev'].includes(task) ? 'product' : 'all', { throwaway });
if (throwaway) repairGlobalInstall();
const { build } = await import('./build.mjs');
// `dev` makes its own builds, and must start even while the sources are broken.
if (task !== 'dev') await build();
// Neither the build nor these checks need SQLite, so they go on while it compiles.
if (task === 'test') (await import('./test.mjs')).checkCode();
await compiled;
if (task === 'dev') await (await import('./dev.mjs')).dev(args);
if (task === 'test') (await import('./test.mjs')).testEverything();
if (['quick', 'e2e', 'bench', 'screenshots'].includes(task)) (await import('./test.mjs')).testProject(task, args);
