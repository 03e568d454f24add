import type { Env } from '@bindery/engine';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathInBinderyPackage } from '../../system/package';

export const EXAMPLE_MANIFEST_PATH = pathInBinderyPackage('examples/story/catalog.yaml');

/** Codex will not put its helper programs in a home under /tmp. */
export const makeScratchFolder = (prefix: string): string =>
  realpathSync(mkdtempSync(join(existsSync('/var/tmp') ? '/var/tmp' : tmpdir(), prefix)));

/** Copies the story's files into `home`, and returns its project's folder. */
export function writeExampleHome(home: string, path: string | undefined): string {
  cpSync(pathInBinderyPackage('examples/story/home'), home, { recursive: true });
  chmodSync(join(home, 'bin/tiny-mcp'), 0o755);
  const shop = join(home, 'projects/shop');
  const identity = ['-c', 'user.name=demo', '-c', 'user.email=demo@example.invalid'];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    [...identity, 'commit', '-qm', 'Start the shop'],
  ])
    spawnSync('git', args, { cwd: shop, env: { PATH: path, HOME: home }, stdio: 'ignore' });
  return shop;
}

/** Points the harnesses of `home` at `url`, and returns their whole environment: only PATH comes from outside. */
export function pointHarnessesAtModelUrl(url: string, home: string, path: string | undefined): Env {
  const codexConfig = join(home, '.codex/config.toml');
  mkdirSync(join(home, '.codex'), { recursive: true });
  writeFileSync(
    codexConfig,
    `model_provider = "stand-in"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.stand-in = { name = "Stand-in", base_url = "${url}/v1", env_key = "STAND_IN_KEY", wire_api = "responses", stream_max_retries = 0 }
${existsSync(codexConfig) ? readFileSync(codexConfig, 'utf8') : ''}`,
  );
  const provider = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
    models: { model: {} },
  };
  const openCodeConfig = join(home, '.stand-in.opencode.json');
  writeFileSync(
    openCodeConfig,
    JSON.stringify({
      $schema: 'https://opencode.ai/config.json',
      model: 'stand-in/model',
      provider: { 'stand-in': provider },
    }),
  );
  const geminiConfig = join(home, '.gemini/settings.json');
  const own = existsSync(geminiConfig) ? (JSON.parse(readFileSync(geminiConfig, 'utf8')) as { security?: object }) : {};
  const geminiSettings = {
    ...own,
    security: { ...own.security, auth: { selectedType: 'gemini-api-key' } },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
  };
  mkdirSync(join(home, '.gemini'), { recursive: true });
  writeFileSync(geminiConfig, JSON.stringify(geminiSettings));
  return {
    PATH: path,
    HOME: home,
    LANG: 'C.UTF-8',
    STAND_IN_KEY: 'dummy',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: 'dummy',
    COPILOT_MODEL: 'stand-in',
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: 'dummy',
    GEMINI_MODEL: 'gemini-2.5-pro',
    OPENCODE_CONFIG: openCodeConfig,
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  };
}
