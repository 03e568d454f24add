import { expect, test } from 'vitest';
import { duplicateKeyOfNoteText } from '../src/features/vault/memory/warm-core';
import { stemEnglishWord } from '../src/features/vault/words';

test.each([
  'dependency dependencies',
  'query queries queried querying',
  'deploy deploys deployed deploying deployment deployments',
  'pay pays payment payments',
  'run runs running',
  'migrate migrates migrated migrating',
  'migration migrations',
  'cache caches cached caching',
  'setting settings',
  'class classes',
  'use uses',
  'key keys',
  'api apis',
])('the forms "%s" are one word to routing and to memory', (forms) => {
  expect(new Set(forms.split(' ').map(stemEnglishWord)).size).toBe(1);
  expect(new Set(forms.split(' ').map(duplicateKeyOfNoteText)).size).toBe(1);
});

test('routing matches words of one family, and no others', () => {
  expect(stemEnglishWord('migrating')).toBe(stemEnglishWord('migration'));
  expect(stemEnglishWord('pdfs')).toBe(stemEnglishWord('pdf'));
  expect(stemEnglishWord('ios')).not.toBe(stemEnglishWord('io'));
  expect(stemEnglishWord('going')).not.toBe(stemEnglishWord('go'));
  expect(stemEnglishWord('note')).not.toBe(stemEnglishWord('not'));
});

test.each([
  ['Ask production first', 'Ask product first'],
  ['Avoid generators', 'Avoid generics'],
  ['Check the dependency', 'Check the dependent'],
  ['List important files', 'List imported files'],
  ['Keep customer fields', 'Keep custom fields'],
  ['Serve it over https', 'Serve it over http'],
  ['Test iOS first', 'Test IO first'],
])('"%s" is no repeat of "%s"', (one, other) => {
  expect(duplicateKeyOfNoteText(one)).not.toBe(duplicateKeyOfNoteText(other));
});
