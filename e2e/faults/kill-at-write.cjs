// A preload that kills its process at the change numbered KILL_AT_WRITE, to a file below KILL_BELOW or to a database.
const fs = require('node:fs');
const Sqlite = require('better-sqlite3');

let left = Number(process.env.KILL_AT_WRITE);
const isDue = () => --left === 0;
const die = () => process.kill(process.pid, 'SIGKILL');

const always = () => true;
const isMissing = (path) => !fs.existsSync(path);
/** Each says whether a call changes anything, since a kill at one that does not would only repeat another. */
const CHANGES = {
  appendFileSync: always,
  chmodSync: (path, mode) => ((fs.statSync(path).mode ^ mode) & 0o777) !== 0,
  copyFileSync: always,
  cpSync: always,
  linkSync: always,
  mkdirSync: isMissing,
  mkdtempSync: always,
  openSync: (path, flags) => /w/.test(flags) || (/a/.test(flags) && isMissing(path)),
  renameSync: always,
  rmdirSync: always,
  rmSync: fs.existsSync,
  symlinkSync: always,
  unlinkSync: always,
  writeFileSync: always,
};

let isInCall = false;
for (const [name, changes] of Object.entries(CHANGES)) {
  const original = fs[name];
  fs[name] = (path, ...rest) => {
    if (isInCall || !String(path).startsWith(process.env.KILL_BELOW)) return original(path, ...rest);
    isInCall = true;
    try {
      if (changes(path, ...rest) && isDue()) {
        // A kill can fall in the middle of a write.
        if (name === 'writeFileSync') original(path, rest[0].slice(0, rest[0].length / 2), rest[1]);
        die();
      }
      return original(path, ...rest);
    } finally {
      isInCall = false;
    }
  };
}

const statements = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));
const uncommitted = new Set();
for (const name of ['run', 'get', 'all']) {
  const original = statements[name];
  statements[name] = function (...values) {
    const { database, readonly, source } = this;
    if (!readonly && !source.startsWith('BEGIN')) uncommitted.add(database);
    const commits = source === 'COMMIT' || !(database.inTransaction || source.startsWith('BEGIN'));
    if (commits && uncommitted.delete(database) && isDue()) die();
    return original.apply(this, values);
  };
}
