// A folder as a killed process would leave it. It is CommonJS, since the preload uses it too.
const fs = require('node:fs');

/** By relative path, with each folder before what it holds. SQLite makes its shared memory again from its log. */
function takeSnapshot(root, folder = '', entries = new Map()) {
  for (const name of fs.readdirSync(`${root}/${folder}`).sort()) {
    const path = `${root}/${folder}${name}`;
    const stats = fs.lstatSync(path);
    const { mode, mtime } = stats;
    if (stats.isSymbolicLink()) entries.set(folder + name, { mode, target: fs.readlinkSync(path) });
    else if (stats.isDirectory()) takeSnapshot(root, `${folder}${name}/`, entries.set(folder + name, { mode }));
    else if (!name.endsWith('.db-shm')) entries.set(folder + name, { mode, mtime, bytes: fs.readFileSync(path) });
  }
  return entries;
}

const isSameEntry = (a, b) =>
  a.mode === b?.mode && a.target === b.target && (a.bytes === undefined || a.bytes.equals(b.bytes));

const isSameSnapshot = (a, b) => a.size === b.size && [...a].every(([name, entry]) => isSameEntry(entry, b.get(name)));

/** Writes only what differs. */
function restoreSnapshot(root, snapshot) {
  const present = takeSnapshot(root);
  for (const [name, entry] of present)
    if (!isSameEntry(entry, snapshot.get(name))) fs.rmSync(`${root}/${name}`, { recursive: true, force: true });
  for (const [name, { mode, mtime, target, bytes }] of snapshot) {
    const path = `${root}/${name}`;
    if (fs.lstatSync(path, { throwIfNoEntry: false })) continue;
    if (target) fs.symlinkSync(target, path);
    else if (!bytes) fs.mkdirSync(path, { mode, recursive: true });
    else {
      fs.writeFileSync(path, bytes, { mode });
      fs.utimesSync(path, mtime, mtime);
    }
  }
}

module.exports = { takeSnapshot, isSameSnapshot, restoreSnapshot };
