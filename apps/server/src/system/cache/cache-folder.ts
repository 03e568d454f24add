import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, statSignature } from '../host';
import { type Machine, stateDir } from '../machine';
import { pathInBinderyPackage, VERSION } from '../package';

const MAX_FILES = 400;
const MAX_BYTES = 64 * 1024 * 1024;
const MAX_FILE_BYTES = MAX_BYTES / 8;
const CHECKSUM_LENGTH = 40;

/** Private files of text, each under the hash of its name. It is an aid only, so no failure in it is an error. */
export class CacheFolder {
  private readonly path: string;
  /** What one build of Bindery kept, no other uses. */
  private readonly build = [
    VERSION,
    process.version,
    process.execPath,
    statSignature(pathInBinderyPackage('dist/cli.js')),
  ];

  private constructor(machine: Machine) {
    this.path = join(stateDir(machine), 'cache');
  }

  static of(machine: Machine): CacheFolder | undefined {
    return machine.env.BINDERY_CACHE === '0' ? undefined : new CacheFolder(machine);
  }

  /** Undefined if the file is missing or damaged. */
  read(name: unknown): string | undefined {
    const whole = attempt(() => readFileSync(this.pathOf(name)));
    const body = whole?.subarray(CHECKSUM_LENGTH);
    return body && whole?.toString('latin1', 0, CHECKSUM_LENGTH) === hash('sha1', body) ? body.toString() : undefined;
  }

  write(name: unknown, text: string): void {
    const body = Buffer.from(text);
    if (body.length > MAX_FILE_BYTES) return;
    const path = this.pathOf(name);
    const staged = `${path}.${process.pid}`;
    try {
      const before = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (!before) mkdirSync(this.path, { recursive: true, mode: 0o700 });
      writeFileSync(staged, Buffer.concat([Buffer.from(hash('sha1', body)), body]), { mode: 0o600 });
      renameSync(staged, path);
      if (body.length > before * 1.1) this.removeOldest();
    } catch {
      attempt(() => rmSync(staged));
    }
  }

  private pathOf(name: unknown): string {
    return join(this.path, hash('sha256', JSON.stringify([this.build, name])).slice(0, 32));
  }

  private removeOldest(): void {
    const files = readdirSync(this.path).flatMap((name) => {
      const stats = statSync(join(this.path, name), { throwIfNoEntry: false });
      return stats ? { name, size: stats.size, writtenAt: stats.mtimeMs } : [];
    });
    let bytes = 0;
    for (const [index, { name, size }] of files.sort((a, b) => b.writtenAt - a.writtenAt).entries())
      if ((bytes += size) > MAX_BYTES || index >= MAX_FILES) rmSync(join(this.path, name), { force: true });
  }
}
