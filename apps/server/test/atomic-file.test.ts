import fs from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFileAtomically } from '../src/system/atomic-file';
import { createHome } from './home';

const modeOf = (path) => fs.statSync(path).mode & 0o777;

test('a file keeps its mode unless one is given', async () => {
  const path = (await createHome()).write('drafts/a.md', 'old');
  fs.chmodSync(path, 0o664);
  replaceFileAtomically(path, 'new');
  expect([fs.readFileSync(path, 'utf8'), modeOf(path)]).toEqual(['new', 0o664]);
  replaceFileAtomically(path, 'private', 0o600);
  expect(modeOf(path)).toBe(0o600);
});

test('a write that stops half way leaves the old file and nothing else', async () => {
  const path = (await createHome()).write('drafts/a.md', 'old');
  function writeFileSync(staged, data, options) {
    expect(options.flush).toBe(true);
    fs.writeFileSync(staged, data.slice(0, 2), options);
    throw new Error('disk full');
  }
  expect(() => replaceFileAtomically(path, 'new text', undefined, { ...fs, writeFileSync })).toThrow('disk full');
  expect([fs.readFileSync(path, 'utf8'), fs.readdirSync(dirname(path))]).toEqual(['old', ['a.md']]);
});
