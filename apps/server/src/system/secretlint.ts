import { isExampleToken, type SecretSpan } from '@bindery/engine';
import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

// The profiler keeps every mark for ever, and slows each later scan.
secretLintProfiler.mark = () => undefined;

// Scanned text must not be able to switch the scanner off with a comment.
// URLs and private keys are left to Bindery's own rules, which know that ${NAME} is no password, and where a key ends.
const SKIPPED = /filter-comments|basicauth|database-connection-string|privatekey/;
const config = {
  rules: rules.filter(({ meta }) => !SKIPPED.test(meta.id)).map((rule) => ({ id: rule.meta.id, rule })),
};

export async function findKnownTokens(content: string): Promise<SecretSpan[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'text', contentType: 'text' },
    options: { config, maskSecrets: true, noPhysicFilePath: true },
  });
  const tokens = messages.filter(({ range }) => !isExampleToken(content.slice(...range)));
  return tokens.map(({ ruleId, range: [start, end] }) => {
    // Some rules report a range that stops short of the token's end.
    const rest = /^[\w+/=-]*/.exec(content.slice(end, end + 500))?.[0] ?? '';
    return {
      rule: `${ruleId.replace('@secretlint/secretlint-rule-', '')} token`,
      start,
      end: Math.min(end + rest.length, content.length),
    };
  });
}
