import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { userErrorFromSystemError } from '../src/db/errors';
import { createHome } from './home';

async function errorOfMaking(folder) {
  const home = await createHome();
  const path = home.write(folder, 'A file is in the way.');
  try {
    mkdirSync(path);
  } catch (error) {
    return { path, error: userErrorFromSystemError(error, home.path('store/bindery.db')) };
  }
}

test('a file error outside the store names its own file', async () => {
  const { path, error } = await errorOfMaking('vault/memory');
  expect(error).toMatchObject({ code: 'write-failed', message: `${path} could not be used: mkdir gave EEXIST.` });
});

test.each([
  ['store', 'store'],
  ['store/runs/a', 'store/runs'],
])("a file error at %s is the store's", async (folder, named) => {
  const { path, error } = await errorOfMaking(folder);
  expect(error.code).toBe('store-read-only');
  expect(error.message).toBe(`Bindery cannot write to ${join(path.slice(0, -folder.length), named)} (EEXIST).`);
});
