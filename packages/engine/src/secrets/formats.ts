// Secrets that their own form gives away, and that secretlint's rules miss or find only in part.
import type { SecretRule } from './rule';

const TOKENS: Readonly<Record<string, RegExp>> = {
  'Stripe key': /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/]{24,}/,
  'Google key': /AIza[\w-]{30,}|GOCSPX-[\w-]{24,}|ya29\.[\w.-]{30,}/,
  'model provider key': /sk-(?:(?:ant|proj|or|svcacct)-[\w-]{32,}|[A-Za-z\d]{32,})|(?:xai-|pplx-)[A-Za-z\d]{40,}/,
  'AWS key id': /A[KS]IA[A-Z2-7]{16}\b/,
  'PyPI token': /pypi-AgE[\w-]{40,}/,
  'DigitalOcean token': /do[opr]_v1_[\da-f]{64}/,
  'Sentry token': /sntry[su]_[\w+/=]{40,}/,
  'Supabase key': /sbp_[\da-f]{40}|sb_secret_[\w-]{20,}/,
  'Tailscale key': /tskey-[a-z]{3,8}-[A-Za-z\d]{6,20}-[A-Za-z\d]{20,}/,
  'age key': /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  'JSON web token': /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/,
};

/** A token's form, filled in as documentation does. */
export const isExampleToken = (token: string): boolean => /x{8}|[-_]0{16}|example|your[-_]/i.test(token);

const BEGIN = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/.source;
/** Anything may lie between the two lines: an encrypted key's headers, or the line numbers of a listing. */
const TO_END = /(?:(?!-----)[^]){0,20000}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/.source;
const CUT_SHORT =
  /(?:\s{1,40}(?:Proc-Type|DEK-Info|Version|Comment):.{0,100}|[\s\d>|:→#-]{1,40}[A-Za-z\d+/=]{16,4000}){1,400}/.source;

/** Documentation shows the two lines around dots or a remark. */
function holdsKey(block: string): boolean {
  const body = block.replace(/-----[A-Z\d ]+-----/g, '').trim();
  return /[A-Za-z\d+/]{20}|DEK-Info/.test(body) || /^[A-Za-z\d+/=\r\n]{4,}$/.test(body);
}

export const FORMAT_RULES: readonly SecretRule[] = [
  ...Object.entries(TOKENS).map(([rule, { source }]) => ({
    rule,
    pattern: new RegExp(`(?<![\\w-])(?<value>${source})`, 'dg'),
    accept: (value: string) => !isExampleToken(value),
  })),
  { rule: 'private key', pattern: new RegExp(`(?<value>${BEGIN}(?:${TO_END}|${CUT_SHORT}))`, 'dg'), accept: holdsKey },
];

/** Whether a text ends inside a private key, given whether it began inside one. */
export function endsInsideKey(text: string, beganInside: boolean): boolean {
  const last = [...text.matchAll(/-----(BEGIN|END) [A-Z\d ]{0,20}PRIVATE KEY/g)].at(-1);
  return last ? last[1] === 'BEGIN' : beganInside;
}
