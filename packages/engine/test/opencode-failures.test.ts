import { expect, test } from 'vitest';
import { failureOf, harnessById, newProgress } from '../src';

test.each([
  ['No auth credentials found', 'not-logged-in'],
  ['OAuth token has expired.', 'not-logged-in'],
  ['This model is not configured for your account.', 'harness-failed'],
])('a provider that says "%s" over ACP gives %s, and the way to log in', (words, code) => {
  const complaint = `Internal error: ${words} {"service":"session","errorName":"APIError"}`;
  const exit = { code: 0, signal: null, stderr: '' };
  expect(failureOf(harnessById('opencode'), { ...newProgress(), complaint }, exit)).toMatchObject({
    code,
    fix: expect.stringContaining('opencode auth login'),
  });
});
