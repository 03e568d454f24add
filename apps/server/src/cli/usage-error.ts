import { SecretScanner } from '../system/scanner';

/** The parser repeats a word that it cannot place, and an unknown option whole, where `--token=…` may carry any secret. */
export const withoutSecretWords = (message: string): string =>
  new SecretScanner(process.env).redact(
    message.replace(/(unknown option ')(--[a-z-]{1,30}(?=[='])|-.)[^]*'/i, "$1$2'"),
  );
