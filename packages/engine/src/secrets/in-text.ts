import type { SecretSpan } from '../host';
import {
  isFilePath,
  isLiteralSecret,
  isPlaceholder,
  isScrambled,
  isSecretName,
  isSecretParameter,
  looksGenerated,
  namesMethod,
} from './shapes';

interface Rule {
  readonly rule: string;
  /** The secret is the group named `value`, which ends the match. Repeats are bounded, to keep scanning linear. */
  readonly pattern: RegExp;
  readonly accept?: (groups: Record<string, string | undefined>, value: string) => boolean;
}

const CODE_SHAPES = [
  /[([]/,
  /^[a-z_]\w*(\.[a-z_]\w*)+[!)]?$/i,
  /^[~./]/,
  // A variable passed on, as in `password=db_password)`, and a type, as in `token: Uint8Array`.
  /^[a-z_]+\)$/,
  /^[A-Z][a-z]+\d+([A-Z][a-z]+)+$/,
];

const isCode = (value: string) => !isScrambled(value) && CODE_SHAPES.some((shape) => shape.test(value));

function isAssignedSecret({ name = '', sign = '', quote }: Record<string, string | undefined>, value: string): boolean {
  if (!isSecretName(name) || !isLiteralSecret(value) || isCode(value) || namesMethod(name, value)) return false;
  const shouted = name === name.toUpperCase();
  const isPassword = /passw/i.test(name);
  // Prose and code use `key` and `auth` for much else.
  if (!shouted && /^(key|auth|pass|pat|cookie)$/i.test(name)) return looksGenerated(value, 20);
  if (sign === '=' && (shouted || isPassword)) return true;
  if (shouted && isPassword && sign.includes('=') && !value.includes('_')) return true;
  return looksGenerated(value, 8) || (isPassword && (quote === '"' || quote === "'"));
}

const RULES: readonly Rule[] = [
  {
    rule: 'password in a URL',
    pattern: /:\/\/[^\s/:@]{0,200}:(?<value>[^\s/@]{1,400})(?=@)/g,
    accept: (_, value) => !isPlaceholder(value),
  },
  {
    rule: 'key in a URL',
    pattern: /[?&](?<name>[\w.-]{1,60})=(?<value>[^\s&#"'`)>]+)/g,
    accept: ({ name = '' }, value) => isSecretParameter(name) && isLiteralSecret(value),
  },
  {
    rule: 'assigned secret',
    pattern:
      /(?<![\w.-])(?<name>[\w.-]{1,80})["'`*]{0,2}(?<sign>[ \t]{0,8}(?::=|[=:])(?:\*\*(?= ))?[ \t]{0,8})(?<quote>["'`])?(?=(?<value>[^\s"'`,;]{1,2000}))/g,
    accept: isAssignedSecret,
  },
  {
    rule: 'secret argument',
    pattern: /(?<![\w-])--(?<name>[\w-]{1,60})[ =]["']?(?<value>[^\s"'`]+)/g,
    accept: ({ name = '' }, value) =>
      isSecretName(name) && isLiteralSecret(value) && !isCode(value) && !isFilePath(value) && looksGenerated(value, 8),
  },
  {
    rule: 'password argument',
    pattern:
      /(?:\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,80}:|\bmysql\w{0,8}\b[^\n]{0,200}? -p["']?)(?<value>[^\s"'`]+)/g,
    accept: (_, value) => !isPlaceholder(value),
  },
  {
    rule: 'authorization header',
    pattern: /\b(?:Bearer|Authorization: {0,3}(?:Basic|Token)) {1,3}(?<value>[\w.~+/=-]{8,})/gi,
    accept: (_, value) => !isPlaceholder(value) && looksGenerated(value, 8) && !/^[A-Z]{2}\d{3}-[a-z]+$/.test(value),
  },
  { rule: 'JSON web token', pattern: /(?<![\w-])(?<value>eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})/g },
  {
    rule: 'private key',
    pattern:
      /(?<value>-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\sA-Za-z\d+/=\\]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?)/g,
  },
  {
    rule: 'path of a private key',
    // "Never read ~/.ssh/id_rsa" gives nothing away.
    pattern:
      /\.ssh\/(?!(?<=(?:[Nn]ever|not|n't) .{0,60})id_(?:rsa|ecdsa|ed25519)\b)(?<value>id_[\w.-]*\w|[\w.-]{1,80}(?:\.pem|\.key|_rsa|_ed25519|_ecdsa)\b(?:\.pub)?)/g,
    accept: (_, value) => !value.endsWith('.pub'),
  },
];

/** The secrets that their surroundings give away. Known token formats are the scanner's job. */
export function findSecretsByShape(text: string): SecretSpan[] {
  return RULES.flatMap(({ rule, pattern, accept }) =>
    [...text.matchAll(pattern)].flatMap(({ groups = {}, index, 0: matched }) => {
      const value = groups.value ?? '';
      if (accept && !accept(groups, value)) return [];
      // An assignment only looks ahead at its value, so that `note: PASSWORD=x` is still examined.
      const start = index + matched.length - (groups.sign ? 0 : value.length);
      return { rule, start, end: start + value.length };
    }),
  );
}
