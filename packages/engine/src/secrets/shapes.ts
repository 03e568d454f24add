// What a secret's name and value look like, for the secrets that no token format gives away.

const words = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

const SECRET_WORD =
  /^(\w*(password|passwd|passphrase|secret|token|apikey|accesskey|privatekey)|pass|pwd?|pat|auth|authorization|credentials?|cookie|key)$/;
const HARMLESS_PAIR =
  /^((primary|foreign|sort|partition|public|cache|project|object|storage|s3|hash|unique|shard|routing|idempotency|issue|row|hot|short|env|host) key|(next|page|max|per|end|stop|first|second|single|no) (key|token|pass|auth))$/;
const VARIANT = /^(\d+|prod|production|staging|dev|test|live|base|old|new|ro|rw)$/;

/** Decided by the last word: `GITHUB_TOKEN` and `API_KEY_2` are secret names, `tokenBudget` and `primary_key` are not. */
export function isSecretName(name: string): boolean {
  if (['PWD', 'OLDPWD'].includes(name)) return false;
  const parts = words(name);
  while (VARIANT.test(parts.at(-1) ?? '')) parts.pop();
  return SECRET_WORD.test(parts.at(-1) ?? '') && !HARMLESS_PAIR.test(parts.slice(-2).join(' '));
}

/** What images and tutorials set up for a database on one's own machine. */
export const isDefaultPassword = (value: string): boolean =>
  /^(postgres|mysql|mariadb|mongo|redis|rabbitmq|guest|root|test|minioadmin)$/.test(value);

/** A value that is no secret, although its name could be a secret's: `auth: kerberos`, `JIRA_KEY=SHOP`. */
export function isHarmlessSetting(name: string, value: string): boolean {
  const [last, before = ''] = words(name).reverse();
  if (last === 'auth') return /^[a-z]{1,10}$/.test(value);
  if (last !== 'key') return isDefaultPassword(value);
  if (/^(api|secret|access|private|signing|encryption|master|license)$/.test(before)) return false;
  const isTracker = /^(jira|linear|confluence|sonar|space|team|board|epic|ticket)$/.test(before);
  return (
    (isTracker ? /^[A-Z][A-Z\d]{1,9}(-\d+)?$/ : /^([A-Za-z]{1,5}|[A-Z]{2,5}-\d{1,5})$/).test(value) || isFilePath(value)
  );
}

export const isSecretParameter = (name: string): boolean => isSecretName(name) || /^(k|sig|signature)$/i.test(name);

/** Letters of both cases with digits scattered among them, which no word or identifier has. */
export const isScrambled = (value: string): boolean =>
  (value.match(/[a-z\d]{8,}/gi) ?? []).some(
    (run) => /\d[a-z]{1,20}\d/i.test(run) && /[a-z]/.test(run) && /[A-Z]/.test(run),
  );

const REFERENCE = /^(\\?\$(?!\w+[!@#]\w).*|%.*%|<.*|\{.*|\[.*|(op|vault|keychain):\/\/.*)$/i;
const PLACEHOLDER =
  /^(\*+|(\w+[-_])?x{3,}|\.{3}|.*….*|\w+([-_][a-z]+)*[-_]here|.*\.{3}|((\w+[-_])?your|my|example|dummy|fake|sample|(change|replace|fill)[-_]?(me|this|with|in)|insert|enter|paste|todo|tbd|placeholder|redacted)([-_ ].*)?|true|false|null|none|nil|yes|no|on|off|required|optional|string|password|pass|secret|token|key|value|oauth2?|basic|bearer|sso|ldap|\d{1,4})$/i;

/** Plain words that say what belongs there, as in `generate-a-random-string` and `sk-test`. */
const isDescription = (value: string) =>
  /^(([a-z]{1,12}|\d{1,5})([-_]|$)){2,8}$/.test(value) &&
  /(^|[-_])(your|tu|fake|dummy|example|random|generate|specific)([-_]|$)|^sk-(\w+-)?test$|^dev[-_].*secret$/.test(
    value,
  );

export const isPlaceholder = (value: string): boolean =>
  value.length < 4 || REFERENCE.test(value) || isDescription(value) || (PLACEHOLDER.test(value) && !isScrambled(value));

/** One unbroken run of letters and digits, as generated credentials are. */
export const looksGenerated = (value: string, minLength: number): boolean =>
  value.length >= minLength && /^[\w+/=.~!@#$%^&*-]+$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);

/** Whether a value filed under a secret's name is the secret itself, rather than a reference or a remark. */
export function isLiteralSecret(value: string): boolean {
  const credential = value.trim().replace(/^(bearer|basic|token)\s+/i, '');
  const fallback = /^\$\{\w+:-(.*)\}$/.exec(credential)?.[1];
  if (fallback !== undefined) return isLiteralSecret(fallback);
  return !isPlaceholder(credential) && !/\s|\$\{/.test(credential);
}

/** As in `8080`, `3306:3306` and `127.0.0.1:80:8080/tcp`. */
export const isPortMapping = (value: string): boolean =>
  /^(\d{1,3}(\.\d{1,3}){3}:)?\d{1,5}(-\d{1,5})?(:\d{1,5}(-\d{1,5})?)?(\/(tcp|udp))?$/.test(value);

/** As in `~/keys`, `./a`, `reports/q1.csv` and `server.pem`. */
export const isFilePath = (value: string): boolean =>
  !isScrambled(value) &&
  /^(~|\.{0,2})\/|^\.{1,2}$|^[\w.-]+\/[\w./-]*\.[a-z]\w{0,7}$|^[\w.-]+\.(pem|key|crt|p12|jks|json|ya?ml|toml|txt|csv|md|env|[jt]s|py)$/.test(
    value,
  );
