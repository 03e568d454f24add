import { type Declared, type Host, type Origin, PROJECT_FILE, type Source } from '@bindery/engine';
import { type Diagnostic, keyOf } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { refuseAny } from '../../refusal';
import { LiveFile } from '../../sources/live-file';
import { anchorPaths, type Placed, readManifest } from '../../sources/manifest';
import { type ProjectManifest, readProjectManifest } from '../../sources/project-file';
import { isUnsettled, statSignature } from '../../system/host';
import { type Machine, userCatalogPath } from '../../system/machine';
import type { Scanner } from '../../system/scanner';
import { entryFaults } from '../catalog/screening';

export interface RepositoryFile extends ProjectManifest {
  readonly file: LiveFile;
  readonly declared: readonly Declared[];
  /** Secrets in its `project`. */
  readonly faults: readonly Diagnostic[];
}

const CACHED_FILES = 64;

/** The user's catalog file and repositories' files, each read again only when its stat signature changes. */
export class LiveFiles {
  private readonly cache = new Map<string, { signature: string; loading: Promise<unknown> }>();

  constructor(
    private readonly machine: Machine,
    private readonly host: Host,
    private readonly scanner: Scanner,
  ) {}

  user(): Promise<Source | undefined> {
    const path = userCatalogPath(this.machine);
    return this.cached(path, async () => {
      const read = await LiveFile.open(this.host, path, 'user', async (file): Promise<Source> => {
        const entries = readManifest(file.document);
        anchorPaths(entries, dirname(this.host.realpath(path) ?? path), this.machine.home);
        return { origin: file.originAt([]), entries: await this.declare(file, entries) };
      });
      const origin: Origin = { layer: 'user', source: path };
      return Array.isArray(read) ? { origin, entries: [], diagnostics: read } : read;
    });
  }

  repository(root: string): Promise<RepositoryFile | Diagnostic[] | undefined> {
    const path = join(root, PROJECT_FILE);
    return this.cached(path, () =>
      LiveFile.open(this.host, path, 'project', async (file) => {
        const manifest = readProjectManifest(file.document);
        const hide = await this.scanner.around((findSecrets) =>
          file.hideSecrets(manifest.project, ['project'], undefined, findSecrets),
        );
        return { ...manifest, file, faults: hide(), declared: await this.declare(file, manifest.entries) };
      }),
    );
  }

  private async declare(file: LiveFile, entries: readonly Placed[]): Promise<Declared[]> {
    const hiders = await this.scanner.around((findSecrets) =>
      entries.map(({ list, entry, at }) => file.hideSecrets(entry, at, keyOf(list, entry.id), findSecrets)),
    );
    refuseAny(
      422,
      entries.flatMap((placed) => entryFaults(file.document, placed)),
    );
    return entries.map((placed, index) => file.declare(placed, hiders[index]?.() ?? []));
  }

  private cached<Result>(path: string, load: () => Promise<Result>): Promise<Result> {
    const signature = statSignature(path);
    const known = this.cache.get(path);
    if (known?.signature === signature) return known.loading as Promise<Result>;
    if (this.cache.size >= CACHED_FILES) this.cache.clear();
    const loading = load();
    this.cache.set(path, { signature: isUnsettled(signature) ? '' : signature, loading });
    return loading;
  }
}
