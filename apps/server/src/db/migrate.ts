import type Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../system/user-error';

/** drizzle's own migrator decides what to run before it locks, which fails when two processes start together. */
export function migrateDatabase(client: Sqlite.Database, migrationsFolder: string): void {
  const applied = () => Number(client.pragma('user_version', { simple: true }));
  const migrations = readdirSync(migrationsFolder)
    .filter((name) => name.endsWith('.sql'))
    .sort();
  const latest = migrations.length;
  const found = applied();
  if (found === latest) return;
  if (found > latest)
    throw new UserError('unavailable', {
      code: 'store-too-new',
      message: `${client.name} was written by a newer Bindery (format ${found}; this one reads up to ${latest}). It was left as it is.`,
      fix: 'Update Bindery, or set BINDERY_HOME to another folder.',
    });

  if (found > 0) backUpDatabase(client, `${client.name}.format-${found}.${process.pid}.bak`);
  client
    .transaction(() => {
      for (const name of migrations.slice(applied())) client.exec(readFileSync(join(migrationsFolder, name), 'utf8'));
      client.pragma(`user_version = ${latest}`);
    })
    .immediate();
}

export function backUpDatabase(client: Sqlite.Database, path: string): void {
  writeFileSync(path, '', { mode: 0o600 });
  try {
    client.prepare('VACUUM INTO ?').run(path);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}
