import { redactJson } from '@bindery/engine';
import { expect, test } from 'vitest';
import { SecretScanner } from '../src/system/scanner';
import { knownToken } from './home';

const scanner = new SecretScanner({});
const BODY = 'q7Lm2Xv9Rt4Kp8Zw3Nc6Hb1Jd5Fs0GyAe7U';
// Put together here, so that no scanner takes this file for a leak.
const keyLine = (word, kind = 'RSA PRIVATE KEY') => `-----${word} ${kind}-----`;
const HEADERS = 'Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0A1B2C3D4E5F60718293A4B5C6D7E8F9\n';

/** The secret is between « and ». */
const SECRETS = [
  'postgres://app:«P@ssw0rd!2024»@db/app',
  'postgres://app:«a/b#c9xk»@db.test:5432/app?user=a@b',
  'smtp://ada@mail.test:«CANARY»@mail.test',
  'postgres://app:«CANARY»@127.0.0.1/app',
  'amqp://guest:«guest»@queue.corp.test',
  'export DB_PASSWORD="«CANARY»"',
  'DB_PASSWORD="«a;b c»" npm start',
  "DB_PASSWORD='«correct horse battery»'",
  'DB_PASSWORD="«a\\"b,c9»"',
  'DB_PASSWORD=«a8f(k2mq9x»',
  'DB_PASSWORD=«a8f(k2)mq9x» npm start',
  'DB_PASSWORD=«ab;cd,9x»',
  "DB_PASSWORD='«$up3r!x9»'",
  'Server=db;Password=«CANARY»;User Id=app',
  'POSTGRES_PASSWORD: «CANARY»',
  'password: «hunter2»',
  '{"password": "«a;b c»", "user": "app"}',
  "'password' => '«CANARY»',",
  `API_TOKEN=«${BODY.repeat(400)}» next`,
  'WIKI_KEY=«CANARY»',
  `JIRA_KEY=«${BODY}»`,
  `Use «sk_${'live'}_${BODY}» there`,
  `«AI${'za'}${BODY}»`,
  `first line\n«${knownToken()}»`,
  'sshpass -p «CANARY» ssh -p 2222 host',
  "sshpass -p '«a b c9»' ssh host",
  'redis-cli -h db -a «CANARY» ping',
  'docker login -u ada -p «CANARY»',
  '/usr/bin/mysql -u root -p«CANARY» shop',
  'tool --verbose --password «CANARY»',
  '数据库密码：«CANARY»',
  '密码是 «a8f(k2mq9x»，请保密',
  'パスワード: «hunter2»',
];

const HARMLESS = [
  'postgres://postgres:postgres@127.0.0.1:5432/app',
  'amqp://guest:guest@localhost mysql://shop:shop@db/shop',
  'http://localhost:5173/@vite/client https://registry.test:8443/pkg@1.2.3',
  'git+https://user:token@git.test/a/b.git@v1',
  'API_KEY=REPLACE_ME',
  'API_KEY=paste-key-here TOKEN=TODO',
  `COOKIE_SECRET=generate-a-random-string OPENAI_API_KEY=sk-test GITHUB_TOKEN=${knownToken('x'.repeat(36))}`,
  '![coverage](https://cov.test/graph/badge.svg?token=37tZMQE0Sy)',
  'JIRA_KEY=SHOP',
  'JIRA_KEY=PLATFORM-123',
  'POSTGRES_PASSWORD=postgres',
  'docker run --name mysql -p3306:3306 mysql:8',
  'find /var/lib/mysql -print',
  'find . -name mysql -prune',
  'mysqldump shop | tar -pcf out.tar',
  'aws s3api get-object --key reports/q1.csv',
  'sshpass -e ssh -p 22022 host',
  'sshpass -p "$PASSWORD" ssh host',
  'Pass the --password option.',
  '"password": "Enter your password"',
  'password = prompt(label, hidden)',
  '密码：见保险库。密码：bcrypt 加密。密码：${DB_PASSWORD}',
  `sk_${'live'}_xxxxxxxxxxxxxxxxxxxxxxxx`,
  `${keyLine('BEGIN')}\n...\n${keyLine('END')}`,
  `The file starts with ${keyLine('BEGIN')} and is never shared.`,
];

test.each(SECRETS)('secret %# is hidden whole, also as a string in JSON', async (marked) => {
  const [text, hidden] = [marked.replace(/[«»]/g, ''), marked.replace(/«.*»/, '[redacted]')];
  expect(await scanner.redact(text)).toBe(hidden);
  const secret = /«(.*)»/.exec(marked)[1];
  const nested = JSON.stringify({ body: JSON.stringify({ text: `a\t"b"\n${text}` }) });
  expect(await scanner.redact(nested)).not.toContain(`${secret.slice(-4)}${marked.split('»')[1].slice(0, 1)}`);
});

test.each(HARMLESS)('%j is no secret', async (text) => expect(await scanner.redact(text)).toBe(text));

test.each([
  ['encrypted', `${keyLine('BEGIN')}\n${HEADERS}\n${BODY}\nAb==\n${keyLine('END')}`],
  ['cut short', `${keyLine('BEGIN')}\n${HEADERS}\n${BODY}\n${BODY}`],
  ['listed with line numbers', `${keyLine('BEGIN')}\n  2→${BODY}\n  3→${keyLine('END')}`],
  ['for PGP', `${keyLine('BEGIN', 'PGP PRIVATE KEY BLOCK')}\n\n${BODY}\n${keyLine('END', 'PGP PRIVATE KEY BLOCK')}`],
])('a private key that is %s is hidden whole', async (_, key) => {
  expect(await scanner.redact(`Before\n${key}\nAfter all`)).toMatch(/^Before\n\[redacted\]\n+After all$/);
});

test('JSON is redacted by its strings, its keys and the names of its values', () => {
  const input = { password: 'a b c', key: 'Enter', argv: ['--token', 'abcd'], CANARY: ['a CANARY', 7, null] };
  const redacted = redactJson(JSON.stringify(input), (text) => text.replace('CANARY', '?'));
  expect(JSON.parse(redacted)).toEqual({
    password: '[redacted]',
    key: 'Enter',
    argv: ['--token', '[redacted]'],
    '?': ['a ?', 7, null],
  });
});
