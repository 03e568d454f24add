// Secrets that follow their name, as in `PASSWORD=…`, `"api_key": "…"` and `密码：…`.
import { EXAMINED_LENGTH, type Groups, type SecretRule } from './rule';
import { isHarmlessSetting, isLiteralSecret, isPlaceholder, isScrambled, isSecretName, looksGenerated } from './shapes';

const PASSWORD_WORDS =
  /密[码碼]|口令|[密秘][钥鑰]|令牌|パスワード|비밀번호|пароль|contraseña|mot de passe|kennwort|senha/i;

const CODE_SHAPES = [
  /^[a-z_]\w*([?!]?\.[a-z_]\w*)+[!)}]*$/i,
  /^([~./]|[A-Z]:\\)/,
  // A variable passed on, as in `password=db_password)`, and a type, as in `token: Uint8Array`.
  /^[a-z_]+\)+$/i,
  /^[A-Z][a-z]+\d+([A-Z][a-z]+)+$/,
];

/** A call or an index closes its bracket, or goes on in the next line. A password's bracket seldom does either. */
const isCall = (value: string, rest: string) => /[([]/.test(value) && /[)\]](?!\w)|[([{,]\s*$/.test(value + rest);

export const isCode = (value: string, rest = ''): boolean =>
  !isScrambled(value) && (isCall(value, rest) || CODE_SHAPES.some((shape) => shape.test(value)));

const isPasswordName = (name: string) => /pass(w|phrase)|_(pass|pwd?)$/i.test(name);
const isUpperCase = (name: string) => name === name.toUpperCase();
const isFingerprint = (value: string) => /^[\dA-F]{40}$/.test(value);
const endsLine = (rest: string) => /^\s*(#|$)/.test(rest);

/** Labels and messages are filed under `password` too, and speak of it. */
function isPassphrase({ name = '', sign = '' }: Groups, value: string): boolean {
  if (
    !isPasswordName(name) ||
    isPlaceholder(value) ||
    PASSWORD_WORDS.test(value) ||
    /pass(w|phrase)|\b(your|the)\b|\$[{(]|^\s/i.test(value)
  )
    return false;
  return sign.includes('=') || isUpperCase(name) || /[a-z][\d;@#$%^&*]|\d[a-z]/i.test(value);
}

function isAssignedSecret(value: string, groups: Groups, rest: string): boolean {
  const { name = '', sign = '', quote } = groups;
  if (!isSecretName(name) || isHarmlessSetting(name, value)) return false;
  const isString = quote === '"' || quote === "'";
  if (/\s/.test(value)) return isString && isPassphrase(groups, value);
  const isPassword = isPasswordName(name);
  if (!isLiteralSecret(value) || (isCode(value, rest) && !(isPassword && isString && !/^[~./]/.test(value))))
    return false;
  // Prose and code use `key` and `auth` for much else.
  if (!isUpperCase(name) && /^(key|auth|pass|pat|cookie)$/i.test(name))
    return looksGenerated(value, 20) && !isFingerprint(value);
  if (sign === '=' && (isUpperCase(name) || isPassword)) return true;
  if (!isPassword) return looksGenerated(value, 8);
  if (isUpperCase(name) && !value.includes('_') && (sign.includes('=') || (!quote && endsLine(rest)))) return true;
  return isString || (value.length >= 6 && /\d/.test(value) && /^[!-~]*[a-z][!-~]*$/i.test(value));
}

const NAME = /(?<![\w.-])(?<name>[\w.-]{1,80})["'`*]{0,2}/.source;
const SIGN = /(?<sign>[ \t]{0,8}(?::=|=>|[=:：])(?:\*\*(?= ))?[ \t]{0,8})/.source;
/** Only a name that may be a secret's is followed further, so that a long line of other pairs stays cheap. */
const MAY_BE_SECRET = /(?<=(?:pass|pw|secret|token|key|pat|auth|credential|cookie)[\w.-]{0,30}["'`*]{0,2})/.source;
const QUOTED = /(?<quote>["'`])(?=(?<value>(?:\\.|(?!\k<quote>)[^\\\n]){1,8000})\k<quote>)/.source;
/** A separator or a quote belongs to the value, unless the word ends or another pair begins. */
const BARE_CHARACTER = /(?!\\{1,8}")[^\s"'`,;，。；]|["'`,;](?=[\w!@#$%^&*])(?![\w ]{1,40}[=:])/.source;
const BARE = `(?<quote>["'\`])?(?=(?<value>(?:${BARE_CHARACTER}){1,${EXAMINED_LENGTH}}))`;

// A value is only looked ahead at, so that `note: PASSWORD=x` is still examined.
export const ASSIGNMENT_RULES: readonly SecretRule[] = [
  ...[QUOTED, BARE].map((value) => ({
    rule: 'assigned secret',
    pattern: new RegExp(`${NAME}(?=[ \\t]{0,8}[=:：])${MAY_BE_SECRET}${SIGN}${value}`, 'dgi'),
    accept: (found: string, groups: Groups, rest: string) =>
      // The first word of a whole string is left to the rule for strings, unless it is generated.
      (value === QUOTED || !groups.quote || !rest.includes(groups.quote) || looksGenerated(found, 8)) &&
      isAssignedSecret(found, groups, rest),
  })),
  {
    rule: 'assigned secret',
    pattern: new RegExp(
      `(?:${PASSWORD_WORDS.source})[*"']{0,2} ?(?:[是为為][:：]?|[:：=])\\*{0,2} {0,3}["'\`“「]?(?<value>[!#-&(-_a-~]{4,400})`,
      'dgi',
    ),
    // A plain word that the sentence goes on from is a remark, as in `密码：bcrypt 加密`.
    accept: (value, _, rest) =>
      !isPlaceholder(value) &&
      !isCode(value, rest) &&
      !/^[A-Z]+(_[A-Z]+)+$|:\/\/|^1Password/.test(value) &&
      (/[^a-z]/i.test(value) || !/^ ?\p{L}/u.test(rest)),
  },
];
