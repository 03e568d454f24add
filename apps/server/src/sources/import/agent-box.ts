import { expandPath, type Host, NativeFileCollector, type RawNativeFile, withTilde } from '@bindery/engine';
import Sqlite from 'better-sqlite3';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { makeTemporaryFolder } from '../../system/scratch-folders';
import { proposeMcpServerCopy } from './copy-server';
import type { ImportContext, Importer, ImportProposal } from './proposal';
import { idPartFromFileName, isInstructionFile, isSkillFile, proposeInstructionFile, proposeSkill } from './propose';

const Profiles = z.array(z.object({ name: z.string().regex(/^[^/.][^/]*$/), agent_type: z.string() }));
const NEVER_READ = /\/(auth\.json|\.env|_providers\.json|settings(\.local)?\.json)$/;

/** Reads a copy, since even a reader leaves files beside a database in WAL mode. */
function readProfiles(stateDir: string, database: string): z.infer<typeof Profiles> {
  const { path: scratch, remove } = makeTemporaryFolder(stateDir, 'bindery-import');
  let client: Sqlite.Database | undefined;
  try {
    for (const suffix of ['', '-wal'].filter((one) => existsSync(database + one)))
      copyFileSync(database + suffix, join(scratch, `copy${suffix}`));
    client = new Sqlite(join(scratch, 'copy'));
    return Profiles.parse(client.prepare('SELECT name, agent_type FROM profiles ORDER BY name').all());
  } finally {
    client?.close();
    remove();
  }
}

/** A profile's folder holds copies of harness homes under other names. This lets each adapter read them as its own. */
function asHome(host: Host, folder: string): Host {
  const env = {
    CLAUDE_CONFIG_DIR: join(folder, 'dot-claude'),
    CODEX_HOME: join(folder, 'dot-codex'),
    OPENCODE_CONFIG_DIR: join(folder, 'dot-opencode'),
  };
  const read: Host['read'] = (path, maxBytes) =>
    NEVER_READ.test(path)
      ? { problem: 'missing', detail: 'is not read' }
      : host.read(path.replace(/dot-claude\/\.claude\.json$/, 'dot-claude.json'), maxBytes);
  return { ...host, home: folder, env, read };
}

function proposeNativeFile(context: ImportContext, harness: string, found: RawNativeFile): ImportProposal[] {
  const { path, status, reason } = found;
  const level = { forProject: false };
  if (status !== 'loaded' || path.startsWith('/etc/')) return [];
  if (isSkillFile(found)) return proposeSkill(context, path, level);
  const isOwn = isInstructionFile(found) && ['user', 'imported'].includes(reason.code);
  return isOwn ? proposeInstructionFile(context, idPartFromFileName(path, harness), path, level) : [];
}

export const proposeFromAgentBox: Importer = (context) => {
  const { host, harnesses, problems } = context;
  const home = expandPath(host.env.AGENT_BOX_HOME || '~/.agent-box', host.home, '/');
  const database = join(home, 'agent-box.db');
  const source = withTilde(database, host.home);
  let profiles: z.infer<typeof Profiles> = [];
  try {
    if (host.stat(database)?.kind === 'file') profiles = readProfiles(context.stateDir, database);
  } catch {
    problems.push(`${source} is not an Agent-Box database that Bindery can read. Restore it, or move it aside.`);
  }

  return profiles.flatMap(({ name, agent_type: type }): ImportProposal[] => {
    const harness = harnesses.find(({ id }) => type.toLowerCase().startsWith(id));
    if (!harness) {
      problems.push(`The Agent-Box profile ${name} is for ${type}, for which Bindery has no adapter.`);
      return [];
    }
    const own = asHome(host, join(home, 'profiles', name));
    const collector = new NativeFileCollector(own);
    harness.native({ host: own, cwd: '/', settings: {} }, collector);
    const parts = [
      ...collector.files.flatMap((found) => proposeNativeFile({ ...context, root: undefined }, harness.id, found)),
      ...harness
        .servers(own, '/')
        .servers.flatMap((server) => (server.status === 'loaded' ? proposeMcpServerCopy(context, server) : [])),
    ];
    return [
      { list: 'profiles', entry: { id: name, harness: harness.id }, source },
      ...parts.map(
        (part) =>
          ({
            ...part,
            forProfile: name,
            sameAs: undefined,
            entry: { ...part.entry, id: `${name}-${part.entry.id}`, global: undefined },
          }) as ImportProposal,
      ),
    ];
  });
};
