#!/usr/bin/env node
// Becomes dist/cli.js. Bindery runs before every agent session, so this keeps V8's compiled code between runs.
const { hash } = require('node:crypto');
const {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { basename, dirname, resolve } = require('node:path');
const { Script } = require('node:vm');

// Its name has a hash of all the code.
const MAIN = './MAIN_CHUNK';
const folder = `${__dirname}/server`;

// One cache for each of the commands that must be quick, since each compiles other functions.
const command =
  ['explain', 'run', 'search', 'mcp', '__shim', '__hook', 'activate'].find((name) => name === process.argv[2]) ??
  'other';

/** The cache is an aid only: a failure to read or write it must go unnoticed. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const isWritable = attempt(() => accessSync(folder, constants.W_OK) ?? true);
const cacheFolder = isWritable ? folder : `${process.env.XDG_CACHE_HOME || `${process.env.HOME}/.cache`}/bindery`;
const cachePath = `${cacheFolder}/.${command}-${process.version}.cache`;

const HEADER_BYTES = 32 * 1024;

const checksumOf = (bytes) => hash('sha1', bytes);

function readAt(descriptor, position, length) {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
}

/**
 * The file has a line of JSON with each chunk's name, size and checksum, and then their bytes. A chunk is read only
 * when it is needed, and is checked since damaged code crashes V8.
 */
function openCache() {
  const descriptor = openSync(cachePath, 'r');
  const header = readAt(descriptor, 0, HEADER_BYTES);
  let end = header.indexOf('\n') + 1;
  const readers = JSON.parse(header.toString('latin1', 0, end)).map(([name, size, checksum]) => {
    const start = (end += size) - size;
    function read() {
      const bytes = attempt(() => readAt(descriptor, start, size));
      return bytes && checksumOf(bytes) === checksum ? bytes : undefined;
    }
    return [name, read];
  });
  return new Map(readers.some(([name]) => name === MAIN) ? readers : []);
}

const cache = attempt(openCache) ?? new Map();
const loaded = new Map();

/** `name` is its name in the cache. `readSource` gives the text of a function that takes what a CommonJS module does. */
function load(name, filename, readSource, requireInside) {
  if (loaded.has(name)) return loaded.get(name).module.exports;
  const script = new Script(readSource(), { filename, cachedData: cache.get(name)?.() });
  const module = { exports: {} };
  loaded.set(name, { script, module });
  try {
    script.runInThisContext()(module.exports, requireInside, module, dirname(filename), filename);
  } catch (error) {
    // As Node does it, so that the next use fails with the same cause and not on a half-loaded module.
    loaded.delete(name);
    throw error;
  }
  return module.exports;
}

function loadChunk(name) {
  const filename = `${folder}/${name.slice(2)}`;
  return load(name, filename, () => readFileSync(filename, 'latin1'), requireChunk);
}

/**
 * better-sqlite3 cannot be bundled, since its release depends on Node's. Node's own loader would spend a twentieth of a
 * launch on its dozen files.
 */
function loadSqliteFile(filename) {
  const source = readFileSync(filename, 'utf8');
  function requireInside(name) {
    const own = `${resolve(filename, '..', name)}.js`;
    return name.startsWith('.') && existsSync(own)
      ? loadSqliteFile(own)
      : require(require.resolve(name, { paths: [dirname(filename)] }));
  }
  const wrapped = () => `(function (exports, require, module, __dirname, __filename) {${source}\n})`;
  return load(`${basename(filename)} ${checksumOf(source)}`, filename, wrapped, requireInside);
}

/** The first look at any export loads the module, and later ones find the export directly. */
function onFirstUse(loadModule) {
  const get = (_, key) => {
    Object.defineProperties(exports, Object.getOwnPropertyDescriptors(loadModule()));
    return loadModule()[key];
  };
  const exports = Object.create(new Proxy({}, { get }));
  return exports;
}

function requireChunk(name) {
  if (name === 'better-sqlite3') return loadSqliteFile(require.resolve(name));
  const loadModule = () => (name.startsWith('./') ? loadChunk(name) : require(name));
  return /^\.\/lazy-|^node:child_process$/.test(name) ? onFirstUse(loadModule) : loadModule();
}

process.on('exit', () => {
  if ([...loaded.values()].every(({ script }) => script.cachedDataRejected === false)) return;
  const staged = `${cachePath}.${process.pid}`;
  attempt(() => {
    if (!isWritable) mkdirSync(cacheFolder, { recursive: true, mode: 0o700 });
    for (const [name, { script }] of loaded) cache.set(name, () => script.createCachedData());
    const chunks = [...cache].map(([name, read]) => [name, read()]).filter(([, bytes]) => bytes);
    const header = JSON.stringify(chunks.map(([name, bytes]) => [name, bytes.length, checksumOf(bytes)]));
    writeFileSync(staged, Buffer.concat([Buffer.from(`${header}\n`), ...chunks.map(([, bytes]) => bytes)]));
    renameSync(staged, cachePath);
  });
  attempt(() => rmSync(staged, { force: true }));
});

loadChunk(MAIN);
