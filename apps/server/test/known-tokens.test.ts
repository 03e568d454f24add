import { lintSource } from '@secretlint/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { secretRangesFoundByRule, secretlintRules } from '../src/system/secretlint';

const LETTERS = 'q7Lm2Xv9Rt4Kp8Zw3Nc6Hb1Jd5Fs0GyAe7Uo';
const run = (length, alphabet = LETTERS) => alphabet.repeat(10).slice(0, length);
const hex = (length) => run(length, '3fa9c0d17be52846');

// Put together here, so that no scanner takes this file for a leak.
const TOKENS = [
  ['gh', `p_${run(36)}`],
  ['github_', `pat_${run(82)}`],
  ['gl', `pat-${run(20)}`],
  ['np', `m_${run(36)}`],
  ['xo', `xb-1234567890-${run(24)}`],
  ['https://hooks.', `slack.com/services/T0A1B2C3D/B0A1B2C3D/${run(24)}`],
  ['S', `G.${run(22)}.${run(43)}`],
  ['shp', `at_${hex(32)}`],
  ['lin_', `api_${run(40)}`],
  ['sk-', `${run(20)}T3Blbk${'FJ'}${run(20)}`],
  ['sk-', `ant-api03-${run(93)}AA`],
  ['aws_secret_', `access_key = ${run(40)}`],
  ['h', `f_${run(34, 'qLmXvRtKpZwNcHbJ')}`],
  ['gs', `k_${run(52)}`],
  ['dckr_', `pat_${run(27)}`],
  ['da', `pi${hex(32)}`],
  ['hv', `s.${run(100)}`],
  ['nt', `n_12345678901${run(35)}`],
].map((parts) => parts.join(''));

async function rangesOfLintSource(content) {
  const config = { rules: secretlintRules().map((rule) => ({ id: rule.meta.id, rule })) };
  const { messages } = await lintSource({
    source: { content, filePath: 'text', contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  });
  return messages.map(({ ruleId, range }) => `${ruleId} ${range}`).sort();
}

const ownRanges = (content) =>
  [
    ...new Set(
      secretlintRules().flatMap((rule) =>
        secretRangesFoundByRule(rule, content).map((range) => `${rule.meta.id} ${range}`),
      ),
    ),
  ].sort();

test("each rule, called directly, finds what secretlint's own runner finds", async () => {
  const text = TOKENS.join('\n');
  const expected = await rangesOfLintSource(text);
  expect(new Set(expected.map((found) => found.split(' ')[0])).size).toBeGreaterThanOrEqual(12);
  expect(ownRanges(text)).toEqual(expected);
});

test('so they do among other text, and with tokens cut short', async () => {
  const token = fc.constantFrom(...TOKENS);
  const cut = fc.tuple(token, fc.nat(60)).map(([text, length]) => text.slice(0, length));
  const filler = fc.constantFrom(' ', '\n', '"', '=', '密码 ', '🔑', '// secretlint-disable\n');
  const texts = fc.array(fc.oneof(token, cut, filler, filler), { maxLength: 12 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => void expect(ownRanges(text)).toEqual(await rangesOfLintSource(text))),
    { seed: 1, numRuns: 100 },
  );
});
