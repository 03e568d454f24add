import { SEVERITIES } from '@bindery/schema';
import { expect, test } from 'vitest';
import { CATALOG_CASES } from './diagnostic-cases/catalog';
import { NATIVE_CASES } from './diagnostic-cases/native';
import { SERVER_CASES } from './diagnostic-cases/server';

const CASES = [CATALOG_CASES, NATIVE_CASES, SERVER_CASES].flatMap(Object.entries);

test('each diagnostic code has exactly one case', () => {
  expect(CASES.map(([code]) => code).sort()).toEqual(Object.keys(SEVERITIES).sort());
});

test.each(CASES)('%s is raised by its fault, and not without it', async (code, run) => {
  const { sound, faulty } = await run();
  const withCode = (diagnostics) => diagnostics.filter((one) => one.code === code);
  const sentence = expect.stringMatching(/\S \S/);
  expect(withCode(sound)).toEqual([]);
  expect(faulty.map((one) => one.code)).toContain(code);
  for (const raised of withCode(faulty)) {
    expect(raised).toMatchObject({ severity: SEVERITIES[code], message: sentence, fix: sentence });
    expect(raised.message + raised.fix).not.toMatch(/undefined|\[object /);
  }
});
