import { expect, test } from 'vitest';
import { repeatKeyOf } from '../src/features/vault/memory/warm-core';
import { stem } from '../src/features/vault/words';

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
  expect(new Set(forms.split(' ').map(stem)).size).toBe(1);
  expect(new Set(forms.split(' ').map(repeatKeyOf)).size).toBe(1);
});

test('routing matches words of one family, and no others', () => {
  expect(stem('migrating')).toBe(stem('migration'));
  expect(stem('pdfs')).toBe(stem('pdf'));
  expect(stem('ios')).not.toBe(stem('io'));
  expect(stem('going')).not.toBe(stem('go'));
  expect(stem('note')).not.toBe(stem('not'));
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
  expect(repeatKeyOf(one)).not.toBe(repeatKeyOf(other));
});
