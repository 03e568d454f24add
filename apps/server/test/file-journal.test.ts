// e2e/faults/each-write.test.ts kills the commands. Here the writes fail.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { closeApp, openApp } from '../src/core/app';
import { inWriteTransaction, undoInterruptedChange } from '../src/db/open';
import { transactionFiles } from '../src/db/transaction-files';
import { changeVaultUnderLock, writeVaultFile } from '../src/features/vault/files';
import { FileJournal } from '../src/system/file-journal';
import { createHome, snapshot } from './home';
import { treeOf } from './sync-world';

async function journalHome() {
  const home = await createHome();
  const app = openApp(home.machine, []);
  onTestFinished(() => closeApp(app));
  const file = home.write('files/a', 'old');
  const write = (data, path = file) => transactionFiles().write([{ path, data }]);
  return { home, app, db: app.db, file, write, files: () => snapshot(home.path('files')) };
}

test('a failure at any step leaves every file and folder as it was', async () => {
  const { root, home, path, write } = await createHome();
  for (const name of ['updated', 'deleted', 'moved']) write(`files/${name}`, 'old', 0o666);
  const before = treeOf(home);
  const writes = [
    { path: path('files/updated'), data: 'new' },
    { path: path('files/deleted'), data: undefined },
    { path: path(`files/deep/er/a${'-long'.repeat(50)}`), data: 'new' },
  ];
  let failAt = 0;
  for (; ; failAt++) {
    let step = 0;
    const failing =
      (name) =>
      (...args) => {
        if (step++ === failAt) throw new Error('disk full');
        return fs[name](...args);
      };
    const calls = ['mkdirSync', 'renameSync', 'rmSync', 'writeFileSync'].map((name) => [name, failing(name)]);
    const journal = new FileJournal(() => join(root, 'journal'), Object.fromEntries(calls));
    try {
      journal.undoingOnError(() => {
        journal.move(path('files/moved'), path('files/archive/moved'));
        journal.write(writes);
      });
      break;
    } catch (error) {
      expect(String(error)).toContain('disk full');
    }
    expect(treeOf(home), `failure at ${failAt}`).toEqual(before);
  }
  expect(failAt).toBeGreaterThan(10);
  expect(Object.values(snapshot(path('files'))).sort()).toEqual(['new', 'new', 'old']);
});

test('a transaction inside another takes back only its own files', async () => {
  const { home, db, write, files } = await journalHome();
  inWriteTransaction(db, () => {
    write('outer');
    const inner = () => {
      write('inner');
      write('inner', home.path('files/b'));
      throw new Error('refused');
    };
    expect(() => inWriteTransaction(db, inner)).toThrow('refused');
  });
  expect(files()).toEqual({ a: 'outer' });
});

test('the files go back if the commit itself fails', async () => {
  const { home, db, write, files } = await journalHome();
  db.$client.exec('CREATE TABLE later (id PRIMARY KEY, other REFERENCES later DEFERRABLE INITIALLY DEFERRED)');
  const change = () => {
    write('new');
    db.$client.exec('INSERT INTO later VALUES (1, 2)');
  };
  expect(() => inWriteTransaction(db, change)).toThrow('FOREIGN KEY');
  expect([files(), fs.readdirSync(join(home.stateDir, 'unfinished'))]).toEqual([{ a: 'old' }, []]);
});

test('an edit that was made after the kill stays', async () => {
  const { home, db, file, files } = await journalHome();
  const killed = new FileJournal(() => join(home.stateDir, 'unfinished/1'));
  killed.write([file, home.path('files/b')].map((path) => ({ path, data: 'new' })));
  home.write('files/a', 'mine');
  undoInterruptedChange(db);
  expect(files()).toEqual({ a: 'mine' });
});

test('a link in the vault stays a link', async () => {
  const { app, file, files } = await journalHome();
  fs.symlinkSync(file, `${file}.link`);
  changeVaultUnderLock(app, 'memory', () => writeVaultFile(app, `${file}.link`, 'new'));
  expect([fs.readlinkSync(`${file}.link`), files()]).toEqual([file, { a: 'new' }]);
});

test("a journal's full disk is not blamed on the file that was to be changed", async () => {
  const { stateDir, write } = await createHome();
  const writeFileSync = () => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  };
  const journal = new FileJournal(() => join(stateDir, 'unfinished/1'), { ...fs, writeFileSync });
  expect(() => journal.write([{ path: write('files/a', 'old'), data: 'new' }])).toThrow(
    `${stateDir} could not be written: its disk is full`,
  );
});
