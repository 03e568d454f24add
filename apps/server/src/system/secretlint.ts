// The known token formats. secretlint's own runner is asynchronous, though its rules are not, so they are called directly.
import { isExampleToken, type SecretSpan } from '@bindery/engine';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

// Scanned text must not be able to switch the scanner off with a comment.
// URLs and private keys are left to Bindery's own rules, which know that ${NAME} is no password, and where a key ends.
const SKIPPED = /filter-comments|basicauth|database-connection-string|privatekey/;

type Rule = (typeof rules)[number];
type RuleContext = Parameters<Rule['create']>[0];
type Source = Parameters<NonNullable<ReturnType<Rule['create']>['file']>>[0];

export const secretlintRules = (): Rule[] => rules.filter(({ meta }) => !SKIPPED.test(meta.id));

/** The ranges that one rule reports. Its messages are never shown, since they quote the token. */
export function secretRangesFoundByRule(rule: Rule, content: string): (readonly [number, number])[] {
  const ranges: (readonly [number, number])[] = [];
  const context: RuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId) => ({ message: '', messageId: String(messageId), data: undefined }),
    report: ({ range }) => void ranges.push(range),
    ignore: () => undefined,
  };
  void rule.create(context, {}).file?.({ content, filePath: 'text', ext: '', contentType: 'text' } as Source);
  return ranges;
}

export const findKnownSecretFormats = (content: string): SecretSpan[] =>
  secretlintRules().flatMap((rule) =>
    secretRangesFoundByRule(rule, content)
      .filter((range) => !isExampleToken(content.slice(...range)))
      .map(([start, end]) => {
        // Some rules report a range that stops short of the token's end.
        const rest = /^[\w+/=-]*/.exec(content.slice(end, end + 500))?.[0] ?? '';
        return {
          rule: `${rule.meta.id.replace('@secretlint/secretlint-rule-', '')} token`,
          start,
          end: Math.min(end + rest.length, content.length),
        };
      }),
  );
