// A preload that finds each state in which a kill could leave the folder KILL_BELOW. It looks before every change to a
// file, every commit and every start of a program, and when a program has ended. Each new state is saved in the file
// KILL_STATES. With KILL_AT_WRITE, the process is killed at the state of that number instead.
const { ChildProcess } = require('node:child_process');
const fs = require('node:fs');
const { serialize } = require('node:v8');
const Sqlite = require('better-sqlite3');
const { isSameSnapshot, takeSnapshot } = require('./snapshot.cjs');

const { KILL_BELOW, KILL_STATES, KILL_AT_WRITE } = process.env;
// The programs that it starts are not watched.
delete process.env.NODE_OPTIONS;

const states = [takeSnapshot(KILL_BELOW)];

function look() {
  const state = takeSnapshot(KILL_BELOW);
  if (isSameSnapshot(state, states.at(-1))) return;
  if (states.length === Number(KILL_AT_WRITE)) process.kill(process.pid, 'SIGKILL');
  states.push(state);
}

/** Node's functions call each other, and only the outermost call counts. */
let isInCall = false;
function intercept(owner, name, call) {
  const original = owner[name];
  owner[name] = function (...values) {
    if (isInCall) return original.apply(this, values);
    isInCall = true;
    try {
      return call.call(this, original.bind(this), ...values);
    } finally {
      isInCall = false;
    }
  };
}

const lookFirst = (original, ...values) => (look(), original(...values));
const lookIfForWriting = (original, path, flags, ...rest) => {
  if (/[wa+]/.test(typeof flags === 'string' ? flags : '')) look();
  return original(path, flags, ...rest);
};

const CHANGES = 'appendFile chmod copyFile cp link mkdir mkdtemp rename rm rmdir symlink truncate unlink writeFile';
for (const [owner, suffix] of [
  [fs, 'Sync'],
  [fs, ''],
  [fs.promises, ''],
]) {
  for (const name of CHANGES.split(' '))
    if (name + suffix !== 'writeFileSync') intercept(owner, name + suffix, lookFirst);
  intercept(owner, `open${suffix}`, lookIfForWriting);
}

// A kill can fall in the middle of a write.
intercept(fs, 'writeFileSync', (original, path, data, options) => {
  look();
  if (!String(path).startsWith(KILL_BELOW)) return original(path, data, options);
  const bytes = Buffer.from(data);
  // A kill loses nothing that is not flushed yet, so the time for that is saved.
  original(path, bytes.subarray(0, bytes.length >> 1), { ...options, flush: false });
  look();
  original(path, bytes.subarray(bytes.length >> 1), { flag: 'a' });
});

intercept(ChildProcess.prototype, 'spawn', function (original, options) {
  this.once('exit', look);
  return lookFirst(original, options);
});

const statements = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));
for (const name of ['run', 'get', 'all'])
  intercept(statements, name, function (original, ...values) {
    const { database, readonly, source } = this;
    if (source === 'COMMIT' || !(readonly || database.inTransaction)) look();
    return original(...values);
  });

process.on('exit', () => {
  isInCall = true;
  if (KILL_STATES) fs.writeFileSync(KILL_STATES, serialize(states.slice(1)));
});
