import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { estimateTokens } from '../src/compile/tokens';

// Text that TypeScript ships, at the version in the lockfile, so the samples do not move.
const shipped = (path) => readFileSync(createRequire(import.meta.url).resolve(`typescript/${path}`), 'utf8');
const messages = (locale) =>
  Object.values(JSON.parse(shipped(`lib/${locale}/diagnosticMessages.generated.json`))).join('\n');

test.each([
  ['English prose', shipped('LICENSE.txt')],
  ['English Markdown', shipped('README.md')],
  ['Simplified Chinese messages', messages('zh-cn')],
  ['Traditional Chinese messages', messages('zh-tw')],
  [
    'Chinese rules',
    '本项目是一个网上商店，包含网页进程和后台任务两部分。修改代码之前，请先阅读架构文档。部署失败时先回滚到上一个版本，再查看日志。所有金额都以分为单位保存为整数。如果数据库迁移无法撤销，请先通知值班同事。',
  ],
  ['JavaScript', shipped('lib/_tsc.js').slice(2_000_000, 2_050_000)],
  ['TypeScript declarations', shipped('lib/lib.es2015.core.d.ts')],
  ['JSON', shipped('package.json')],
])('the estimate for %s is close to a real tokenizer', (_, text) => {
  expect(Math.abs(estimateTokens(text) / encode(text).length - 1)).toBeLessThan(0.15);
});
