import {
  declare,
  type Declared,
  findSecretFields,
  type Host,
  isTable,
  type Origin,
  REDACTED,
  withTilde,
} from '@bindery/engine';
import { diagnostic, type Diagnostic, fieldName, type FieldPath, type Waiver } from '@bindery/schema';
import { describeFault, Refusal } from '../refusal';
import type { InputDocument } from './document';
import { MAX_MANIFEST_BYTES, type Placed } from './manifest';

/** A manifest that is read from disk at every use. */
export class LiveFile {
  private constructor(
    private readonly host: Host,
    readonly path: string,
    private readonly layer: Origin['layer'],
    readonly document: InputDocument,
  ) {}

  /** Runs `read` on the file. Undefined if there is none, and diagnostics if it cannot be used. */
  static async open<Result>(
    host: Host,
    path: string,
    layer: Origin['layer'],
    read: (file: LiveFile) => Promise<Result>,
  ): Promise<Result | Diagnostic[] | undefined> {
    const bytes = host.read(path, MAX_MANIFEST_BYTES);
    if (!(bytes instanceof Uint8Array) && bytes.problem === 'missing') return undefined;
    try {
      if (!(bytes instanceof Uint8Array))
        throw new Refusal(422, {
          code: 'file-unreadable',
          message: `It ${bytes.detail}.`,
          fix: 'Repair or remove it.',
        });
      const { parseYamlDocument } = await import('./yaml');
      return await read(new LiveFile(host, path, layer, parseYamlDocument(bytes, { emptyMeans: { version: 1 } })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.faults.map((fault) =>
        diagnostic(fault.code === 'duplicate-id' ? 'duplicate-id' : 'manifest-invalid', {
          message: `${withTilde(path, host.home)} is not used: ${describeFault(fault)}`,
          fix: fault.fix,
          location: { path, line: fault.line },
        }),
      );
    }
  }

  originAt(at: FieldPath): Origin {
    const line = at.length ? this.document.lineOf(at) : undefined;
    return { layer: this.layer, source: `${withTilde(this.path, this.host.home)}${line ? `:${line}` : ''}` };
  }

  /** Blanks each secret in `entry`, so that it goes no further, and returns what blocks its use. */
  hideSecrets(
    entry: { waive?: readonly Waiver[] },
    at: FieldPath,
    item: string | undefined,
    findSecrets: Host['findSecrets'],
  ): () => Diagnostic[] {
    const secrets = findSecretFields(entry, findSecrets);
    return () =>
      secrets.map(({ path, rule }) => {
        const holder = path
          .slice(0, -1)
          .reduce<unknown>((inner, part) => (inner as Record<PropertyKey, unknown>)[part], entry) as Record<
          PropertyKey,
          unknown
        >;
        const last = path.at(-1) ?? '';
        holder[last] = isTable(holder[last]) ? {} : REDACTED;
        return diagnostic('secret-found', {
          item,
          message: `${this.originAt([...at, ...path]).source} seems to hold a secret (${rule}).`,
          fix: `Refer to it as \${NAME}. If it is no secret, add waive: [{code: secret-found, at: "${fieldName(path)}"}] to that entry.`,
          location: { path: this.path, line: this.document.lineOf([...at, ...path]) },
        });
      });
  }

  declare({ list, entry, at }: Placed, faults: readonly Diagnostic[]): Declared {
    return {
      ...declare(list, entry, this.originAt(at)),
      faults,
      originAt: (path: FieldPath) => this.originAt([...at, ...path]),
    };
  }
}
