#!/usr/bin/env node
// Becomes dist/cli.js. Bindery runs before every agent session, so this keeps V8's compiled code between runs.
const { hash } = require('node:crypto');
const {
  accessSync,
  constants,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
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

function load(name) {
  if (loaded.has(name)) return loaded.get(name).module.exports;
  const filename = `${folder}/${name.slice(2)}`;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: cache.get(name)?.() });
  const module = { exports: {} };
  loaded.set(name, { script, module });
  try {
    script.runInThisContext()(module.exports, requireChunk, module, folder, filename);
  } catch (error) {
    // As Node does it, so that the next use fails with the same cause and not on a half-loaded module.
    loaded.delete(name);
    throw error;
  }
  return module.exports;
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
  const loadModule = () => (name.startsWith('./') ? load(name) : require(name));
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

load(MAIN);
