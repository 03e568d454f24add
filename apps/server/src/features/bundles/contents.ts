import {
  decodeText,
  findSecretsInFile,
  followLinks,
  type Host,
  inherited,
  isInside,
  lineAt,
  OwnFiles,
  renderSections,
  resolveProfile,
  safeName,
  shortId,
  startsAtProject,
  variablesIn,
  walkFiles,
  withTilde,
} from '@bindery/engine';
import { type Fault, type Instruction, type Knowledge, type McpServer, splitKey } from '@bindery/schema';
import { basename, join, relative } from 'node:path';
import { stringify } from 'smol-toml';
import { type CompiledView, requireEntry } from '../../core';
import { copyServer } from '../../sources/import/copy-server';
import { UserError } from '../../system/user-error';
import { BUNDLE_FILES, MAX_BUNDLE_FILES } from './format';
import type { Bundle } from './read';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** The files of the bundle that gives one View's context. */
export class BundleContents {
  readonly files = new Map<string, { readonly data: Uint8Array | string; readonly executable?: boolean }>();
  readonly notes: string[] = [];
  readonly secrets: Fault[] = [];
  private readonly instructions: Instruction[] = [];
  private readonly knowledge: Knowledge[] = [];

  constructor(
    private readonly host: Host,
    private readonly compiled: CompiledView,
    id: string,
    private readonly origin: Bundle | undefined,
  ) {
    const { payload, catalog, view } = compiled;
    const always = renderSections(
      payload.passages.filter(({ section }) => section !== 'pointers'),
      '',
    ).join('\n\n');
    if (always) this.files.set(BUNDLE_FILES.agents, { data: `${always.replaceAll(`(${host.home}/`, '(~/')}\n` });
    for (const passage of payload.passages.filter(({ section }) => section === 'pointers')) this.addPointer(passage);
    for (const { folder, path } of payload.skills) this.copy(path, join(BUNDLE_FILES.skills, folder));
    const tools = this.addServers();
    for (const { name } of payload.variables) this.notes.push(`The project's variable ${name} is left out.`);

    const workspace = inherited(catalog, view.profile, 'workspace')?.value;
    if (workspace) this.json(BUNDLE_FILES.sandbox, typeof workspace === 'string' ? { scope: workspace } : workspace);
    if (origin?.approval)
      this.json(BUNDLE_FILES.approval, { default: origin.approval.default, deny: origin.approval.deny });
    this.json(BUNDLE_FILES.capabilities, { version: origin?.manifest?.version ?? '1', tools });
    this.addManifest(id);
  }

  private json(name: string, value: unknown): void {
    this.files.set(name, { data: `${JSON.stringify(value, null, 2)}\n` });
  }

  private shown(path: string): string {
    return withTilde(path, this.host.home);
  }

  /** An approval has seen only the documents of a folder that a repository or a bundle names, and a copy takes every file. */
  private isFromOthers(source: string): boolean {
    const { view, catalog } = this.compiled;
    return view.items.some(({ key, path }) => path === source && catalog.byKey.get(key)?.origin.layer !== 'user');
  }

  /** Hidden files, and links that lead out of a folder, are where secrets tend to be. */
  private copy(source: string, target: string): void {
    const { host } = this;
    const isFolder = host.stat(source)?.kind === 'directory';
    const found = isFolder ? walkFiles(host, source, () => true, MAX_BUNDLE_FILES + 1) : [source];
    if (found.length > MAX_BUNDLE_FILES)
      throw new UserError('conflict', {
        code: 'projection-too-large',
        message: `${this.shown(source)} has more than ${MAX_BUNDLE_FILES} files.`,
        fix: 'Exclude it in the Profile.',
      });
    const bounds = followLinks(host, source);
    const own = isFolder && this.isFromOthers(source) ? new OwnFiles(host, source) : undefined;
    const read = (file: string) => {
      if (!isInside(host.realpath(file) ?? '', bounds)) return { detail: 'is a link that leads elsewhere' };
      return own && !own.has(file) ? { detail: 'is hidden or not tracked by git' } : host.read(file, MAX_FILE_BYTES);
    };
    for (const file of found) {
      const data = read(file);
      if (!(data instanceof Uint8Array)) {
        this.notes.push(`${this.shown(file)} ${data.detail}, and is left out.`);
        continue;
      }
      const decoded = decodeText(data);
      const text = typeof decoded === 'string' ? decoded : Buffer.from(data).toString('latin1');
      for (const { start, rule } of findSecretsInFile(host, file, text))
        this.secrets.push({
          code: 'secret-found',
          message: `${this.shown(file)}:${lineAt(text, start)} seems to hold a secret (${rule}).`,
          fix: 'Remove it, or exclude that entry in the Profile.',
        });
      this.files.set(join(target, relative(source, file)), { data, executable: host.stat(file)?.executable });
    }
  }

  private addPointer({ key, attachment }: CompiledView['payload']['passages'][number]): void {
    const { catalog, view } = this.compiled;
    const { kind, id: fullId } = splitKey(key);
    const id = shortId(
      fullId,
      view.items.filter((item) => item.kind === kind).map((item) => splitKey(item.key).id),
    );
    const source = view.items.find((item) => item.key === key)?.path;
    const declared = catalog.byKey.get(key);
    if (declared?.list === 'knowledge') {
      const { path, uri, mcpResource, description, load } = declared.entry;
      const copied =
        source &&
        path &&
        !startsAtProject(path) &&
        join('knowledge', safeName(id), this.host.stat(source)?.kind === 'file' ? basename(source) : '');
      if (copied) this.copy(source, copied);
      this.knowledge.push({
        id,
        path: copied || path,
        uri,
        mcpResource,
        description,
        load: load === 'summary' ? load : undefined,
      });
      return;
    }
    const { keywords, globs, priority } =
      declared?.list === 'instructions' ? declared.entry : ({} as Partial<Instruction>);
    const name = kind === 'instruction' ? id : `${kind}-${id}`;
    const path = `instructions/${safeName(name)}.md`;
    if (attachment !== undefined) this.files.set(path, { data: `${attachment}\n` });
    else if (source) this.copy(source, path);
    this.instructions.push({ id: name, path, load: 'on-demand', keywords, globs, priority });
  }

  private addServers(): string[] {
    const { payload, catalog } = this.compiled;
    const servers = payload.servers.flatMap(
      ({ key, name, definition: { borrowed, home, ...definition }, autoApprove }) => {
        const entry = catalog.get('tools', splitKey(key).id)?.entry;
        const taken: { mcp?: McpServer; note?: string; refusal?: string } = borrowed
          ? copyServer(this.host, name, { definition: structuredClone(definition) as McpServer, home })
          : { mcp: entry?.mcp };
        if (!taken.mcp) {
          this.notes.push(`${key} is left out: ${taken.refusal}.`);
          return [];
        }
        const { transport, ...mcp } = taken.mcp;
        const variables = Object.values({ ...mcp.env, ...mcp.headers })
          .flatMap(variablesIn)
          .map((variable) => `$${variable.name}`);
        const needs = [mcp.command ?? [], variables].flat();
        if (needs.length) this.notes.push(`${key} needs ${needs.join(' and ')} on the other machine.`);
        const type = mcp.url && (transport ?? 'http');
        return [
          [
            name,
            { type, ...mcp, autoApprove: autoApprove || undefined, modeCompatibility: entry?.modeCompatibility },
          ] as const,
        ];
      },
    );
    if (servers.length) this.json(BUNDLE_FILES.mcp, { mcpServers: Object.fromEntries(servers) });
    return servers.map(([name]) => name);
  }

  private addManifest(id: string): void {
    const { catalog, view } = this.compiled;
    const chain = view.profile.chain.flatMap((one) => catalog.get('profiles', one)?.entry ?? []);
    const { harness, model, native } = resolveProfile(catalog, requireEntry(catalog, 'profiles', view.profile.id));
    const setting = <Name extends 'tokenBudget' | 'base' | 'warmup'>(name: Name) =>
      inherited(catalog, view.profile, name)?.value;
    const manifest = {
      id,
      name: this.origin?.manifest?.name,
      version: this.origin?.manifest?.version,
      harness,
      model,
      mode: view.items.some(({ localOnly }) => localOnly) ? 'local' : (this.origin?.mode ?? 'local'),
      // The other machine's own entries stay out as they do here. The bundle's have no tags, and other ids.
      exclude: chain.flatMap(({ exclude = [] }) => exclude).filter((selector) => !selector.endsWith(':*')),
      tokenBudget: setting('tokenBudget'),
      base: setting('base') === 'default' ? 'default' : undefined,
      warmup: setting('warmup'),
      native: Object.keys(native).length ? { [harness]: native } : undefined,
      instructions: this.instructions,
      knowledge: this.knowledge,
    };
    const filled = JSON.stringify(manifest, (_, value: unknown) =>
      Array.isArray(value) && !value.length ? undefined : value,
    );
    this.files.set(BUNDLE_FILES.manifest, { data: `${stringify(JSON.parse(filled)).trimEnd()}\n` });
  }
}
