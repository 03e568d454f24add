// What a secret's name and value look like, for the secrets that no token format gives away.

const words = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

const SECRET_WORD =
  /^(\w*(password|passwd|passphrase|secret|token|apikey|accesskey|privatekey)|pass|pwd|pat|auth|authorization|credentials?|cookie|key)$/;
const HARMLESS_QUALIFIER =
  /^(primary|foreign|sort|partition|public|cache|project|object|hash|unique|shard|routing|idempotency|issue|row|hot|short|env|host|next|page|max|per|end|stop|first|second|single|no)$/;

/** Decided by the last word: `GITHUB_TOKEN` and `X-Key` are secret names, `tokenBudget` and `primary_key` are not. */
export function isSecretName(name: string): boolean {
  const parts = words(name);
  if (['PWD', 'OLDPWD'].includes(name)) return false;
  return SECRET_WORD.test(parts.at(-1) ?? '') && !HARMLESS_QUALIFIER.test(parts.at(-2) ?? '');
}

export const isSecretParameter = (name: string): boolean => isSecretName(name) || /^(k|sig|signature)$/i.test(name);

const PLACEHOLDER =
  /^(\$.*|%.*%|<.*|\{.*|\[.*|\*+|x{3,}|\.{3}|….*|.*\.{3}|(your|my|example|dummy|fake|sample|changeme|placeholder|redacted)([-_ ].*)?|true|false|null|none|nil|yes|no|on|off|required|optional|string|password|pass|secret|token|key|value|oauth2?|basic|bearer|sso|ldap|\d{1,4}|(op|vault|keychain):\/\/.*)$/i;

export const isPlaceholder = (value: string): boolean => value.length < 4 || PLACEHOLDER.test(value);

/** One unbroken run of letters and digits, as generated credentials are. */
export const looksGenerated = (value: string, minLength: number): boolean =>
  value.length >= minLength && /^[\w+/=.~!@#%^&*-]+$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);

/** Whether a value filed under a secret's name is the secret itself, rather than a reference or a remark. */
export function isLiteralSecret(value: string): boolean {
  const credential = value.trim().replace(/^(bearer|basic|token)\s+/i, '');
  const fallback = /^\$\{\w+:-(.*)\}$/.exec(credential)?.[1];
  if (fallback !== undefined) return isLiteralSecret(fallback);
  return !isPlaceholder(credential) && !/\s|\$\{/.test(credential);
}
