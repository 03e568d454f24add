import { diagnostic } from '@bindery/schema';
import { parse as parseJsonc } from 'jsonc-parser';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { expandGlob } from '../../files/glob';
import { expandPath, startsAtHome } from '../../files/paths';
import { withoutBom } from '../../files/text';
import { asStrings, type Table } from '../../files/values';
import { isOn } from '../../files/variables';
import { type NativeFileCollector, type RawNativeFile, loadedAs, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import type { Harness } from '../harness';
import { readAgents } from './agent-files';
import { findAgentPrompt, findSubagents, mainAgentOf } from './agents';
import { findCode } from './code';
import { mergeConfig, type OpenCodeConfig, readOpenCodeConfig } from './config';
import { withOff } from './off-switches';
import { denials } from './permissions';
import { findReferences } from './references';
import { servers } from './servers';
import { findSkills } from './skills';
import { withVariables } from './substitute';

function load(findings: NativeFileCollector, path: string, loaded: Pick<RawNativeFile, 'status' | 'reason'>): void {
  const earlier = findings.files.findIndex((file) => file.path === path);
  if (earlier >= 0 && findings.files[earlier]?.status !== 'shadowed') return;
  if (earlier >= 0) findings.files.splice(earlier, 1);
  const source = findings.text(path);
  if (source === undefined) return;
  const sent = withoutBom(source);
  findings.add(
    sent
      ? { path, source, sent, ...loaded }
      : { path, status: 'ignored', reason: reason('empty', 'empty, though it still hides its fallbacks') },
  );
}

function findListed({ walk, home }: OpenCodeConfig, values: Table, findings: NativeFileCollector): void {
  const { host } = findings;
  const backwards = (folder: string) => host.list(folder).toReversed();
  for (const written of asStrings(values.instructions)) {
    const pattern = withVariables(host, written);
    if (/^https?:\/\//.test(pattern)) {
      findings.add({
        path: written.replace(/\/\/[^/]*@/, '//').replace(/\?.*/, ''),
        status: 'lazy',
        reason: reason('unknown', 'OpenCode fetches this at start, and Bindery cannot know what it holds'),
        uncounted: 'OpenCode fetches it at start',
      });
      continue;
    }
    const absolute = isAbsolute(pattern) || startsAtHome(pattern) ? expandPath(pattern, host.home, '/') : undefined;
    const paths = absolute
      ? expandGlob(host, dirname(absolute), basename(absolute), backwards)
      : (walk.length ? walk : [home]).flatMap((folder) => expandGlob(host, folder, pattern, backwards));
    for (const path of paths)
      load(findings, path, { status: 'loaded', reason: reason('listed', 'listed in instructions') });
    if (!paths.length)
      findings.add({
        path: absolute ?? join(walk[0] ?? home, pattern),
        status: 'missing',
        reason: reason('missing', 'listed in instructions, and nothing matches'),
      });
  }
}

export const native: Harness['native'] = ({ host, cwd, settings, off }, findings) => {
  const config = readOpenCodeConfig(host, cwd);
  const values = mergeConfig(config.values, withOff(config.values, settings, off));
  const agents = readAgents(config, settings, findings);
  const main = mainAgentOf(agents, values);
  const fromVariable = { permission: parseJsonc(host.env.OPENCODE_PERMISSION ?? '{}') as unknown };
  const scopes = [values, fromVariable, main?.fields ?? {}];
  findCode(config, settings, findings);
  findAgentPrompt(main, findings);
  findReferences(config, settings, cwd, findings);
  const readsClaude = !isOn(host, 'OPENCODE_DISABLE_CLAUDE_CODE', 'OPENCODE_DISABLE_CLAUDE_CODE_PROMPT');
  const names = ['AGENTS.md', ...(readsClaude ? ['CLAUDE.md'] : []), 'CONTEXT.md'];
  const globalFiles = [[join(config.home, 'AGENTS.md')], readsClaude ? [join(host.home, '.claude/CLAUDE.md')] : []];
  const projectFiles = names.map((name) => config.walk.map((folder) => join(folder, name)));
  findings.loadFirstGroup(globalFiles, (path) => load(findings, path, loadedAs('user')));
  findings.loadFirstGroup(projectFiles, (path) => load(findings, path, loadedAs('project')));
  findListed(config, values, findings);
  for (const path of filesBelow(host, cwd, names))
    if (
      !findings.files.some(
        (file) => file.path === path || (file.status === 'lazy' && dirname(file.path) === dirname(path)),
      )
    )
      findings.skip(path, 'lazy', reason('subfolder', 'loads once a file in its folder is read'));
  findings.servers(servers(host, cwd));
  findSkills(config, values, cwd, denials('skill', scopes), findings);
  findSubagents(agents, main, denials('task', scopes), findings);
  findings.configs(config.files);

  for (const { path, state, values: own } of config.files)
    if (state === 'read' && !own.$schema)
      findings.diagnostics.push(
        diagnostic('harness-edits-file', {
          message: `OpenCode itself will add a "$schema" line to ${findings.show(path)} when it starts.`,
          fix: 'Add "$schema": "https://opencode.ai/config.json" to the file yourself.',
          location: { path },
        }),
      );
};
