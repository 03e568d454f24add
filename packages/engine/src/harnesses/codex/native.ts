import { join } from 'node:path';
import { lineAt } from '../../files/text';
import { asStrings, unique } from '../../files/values';
import { decodeLossily, EMPTY, type NativeFileCollector, loadedAs, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import type { Harness } from '../harness';
import { type CodexConfig, readCodexConfig, readLaunchConfig, readRequirements, UNTRUSTED } from './config';
import { findHooks } from './hooks';
import { findMemory } from './memory';
import { withOff } from './off-switches';
import { listPlugins, readPlugins } from './plugins';
import { findPrompts } from './prompts';
import { findRoles } from './roles';
import { findRules } from './rules';
import { serversOf } from './servers';
import { findSkills } from './skills';
import { trim } from './text';

const NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULT_BUDGET = 32_768;

function findGlobalFile(home: string, findings: NativeFileCollector): void {
  for (const [index, name] of NAMES.entries()) {
    const path = join(home, name);
    const source = findings.text(path);
    if (source === undefined) continue;
    if (trim(source)) {
      findings.add({ path, source, sent: trim(source), ...loadedAs('user') });
      return findings.shadowAll(home, NAMES.slice(index + 1), path);
    }
    findings.add({ path, ...EMPTY });
  }
}

/** One file for each folder, root first, until the shared budget of bytes is spent. */
function findProjectFiles({ folders, trust, values }: CodexConfig, findings: NativeFileCollector): void {
  const { host } = findings;
  const names = unique([...NAMES, ...asStrings(values.project_doc_fallback_filenames).filter(Boolean)]);
  const budget = typeof values.project_doc_max_bytes === 'number' ? values.project_doc_max_bytes : DEFAULT_BUDGET;
  let left = budget;
  let loop: string | undefined;
  const chosen = folders.flatMap((folder) => {
    const index = names.findIndex((name) => {
      const path = join(folder, name);
      if (host.stat(path)?.kind === 'file') return true;
      const failure = host.read(path, 0);
      if ('detail' in failure && /loop/.test(failure.detail)) loop ??= path;
      findings.bytes(path);
      return false;
    });
    return index < 0 ? [] : { folder, path: join(folder, names[index] ?? ''), losers: names.slice(index + 1) };
  });

  for (const { folder, path, losers } of chosen) {
    const dropped =
      trust === 'untrusted'
        ? reason('untrusted', 'this project is marked untrusted')
        : loop && reason('unreadable', `the link loop at ${findings.show(loop)} makes Codex drop every project file`);
    const bytes = dropped ? undefined : findings.bytes(path);
    if (dropped) findings.skip(path, 'ignored', dropped);
    if (bytes) {
      const source = decodeLossily(bytes);
      const kept = decodeLossily(bytes.subarray(0, left));
      const sent = trim(kept) ? kept : undefined;
      const sentBytes = sent ? Math.min(left, bytes.length) : 0;
      if (!trim(source)) findings.add({ path, ...EMPTY });
      else if (sentBytes === bytes.length) findings.add({ path, source, sent, ...loadedAs('project') });
      else {
        const why = reason(
          'over-budget',
          `${sentBytes} of its ${bytes.length} bytes fit in project_doc_max_bytes (${budget})`,
        );
        const fix =
          "Shorten the files on this path, or raise project_doc_max_bytes in config.toml or the Profile's native.codex.";
        const cut = { line: lineAt(source, sent?.length ?? 0), sentBytes, lostBytes: bytes.length - sentBytes, fix };
        findings.add({ path, source, sent, status: sent ? 'truncated' : 'ignored', reason: why, cut });
      }
      left -= sentBytes;
    }
    findings.shadowAll(
      folder,
      losers.filter((name) => host.realpath(join(folder, name)) !== host.realpath(path)),
      path,
    );
  }
}

/** In the order of the request. */
export const native: Harness['native'] = ({ host, cwd, settings, model, off }, findings) => {
  const config = readLaunchConfig(host, cwd, withOff(host, cwd, settings, off), model);
  const plugins = readPlugins(host, config);
  listPlugins(plugins, config, findings);
  findRoles(config, findings);
  findPrompts(config, findings);
  findMemory(config, findings);
  findSkills(config, plugins, findings);
  findRules(config, findings);
  findings.servers(serversOf(host, readCodexConfig(host, cwd), plugins));
  findGlobalFile(config.home, findings);
  findProjectFiles(config, findings);
  findHooks(config, plugins, findings);
  for (const path of filesBelow(host, cwd, NAMES))
    findings.skip(path, 'ignored', reason('subfolder', 'Codex loads nothing below its working folder'));
  findings.configs([...config.layers, readRequirements(host)]);
  for (const { path, state } of config.skipped)
    if (state !== 'missing') findings.add({ path, kind: 'config', ...UNTRUSTED });
};
