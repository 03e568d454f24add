import {
  asTable,
  declare,
  type Declared,
  type FieldSecret,
  findSecretFields,
  type Host,
  isTable,
  type Origin,
  REDACTED,
  remembered,
  withTilde,
} from '@bindery/engine';
import { type Diagnostic, diagnostic, fieldName, type FieldPath, keyOf } from '@bindery/schema';
import { formatFaultWithLocation, UserError } from '../system/user-error';
import { decodeInputBytes, type ParsedInputWithLines, lineInTree, type LineTree } from './document';
import { type ManifestEntryWithPath, MAX_MANIFEST_BYTES, throwIfOverEntryLimit } from './manifest';
import { parseYamlText } from './yaml';

function redactField(holder: object, [part = '', ...rest]: FieldPath): void {
  const value: unknown = Reflect.get(holder, part);
  if (rest.length) redactField(value as object, rest);
  else Reflect.set(holder, part, isTable(value) ? {} : REDACTED);
}

const documentOf = (value: unknown, lines: LineTree): ParsedInputWithLines => ({
  value,
  lineOf: (at) => lineInTree(lines, at),
});

function parseAndValidate<Content>(text: string, validate: (document: ParsedInputWithLines) => Content) {
  const { value, findLines } = parseYamlText(text, { emptyMeans: { version: 1 }, onListed: throwIfOverEntryLimit });
  const lines = findLines();
  return { value, lines, content: validate(documentOf(value, lines)) };
}

/** A manifest that is read from disk at every use. */
export class LiveManifestFile {
  private constructor(
    private readonly host: Host,
    readonly path: string,
    private readonly layer: Origin['layer'],
    readonly document: ParsedInputWithLines,
  ) {}

  /**
   * Runs `use` on the file, and on what `validate` makes of its text. Undefined if there is no file, and diagnostics if it
   * cannot be used. `validate` must be pure, since its result is remembered.
   */
  static open<Content, Result>(
    host: Host,
    path: string,
    layer: Origin['layer'],
    validate: (document: ParsedInputWithLines) => Content,
    use: (file: LiveManifestFile, content: Content) => Result,
  ): Result | Diagnostic[] | undefined {
    const bytes = host.read(path, MAX_MANIFEST_BYTES);
    if (!(bytes instanceof Uint8Array) && bytes.problem === 'missing') return undefined;
    try {
      if (!(bytes instanceof Uint8Array))
        throw new UserError('invalid', {
          code: 'file-unreadable',
          message: `It ${bytes.detail}.`,
          fix: 'Repair or remove it.',
        });
      const read = remembered(`${layer}-manifest`, (text) => parseAndValidate(text, validate), {
        holdsSecret: ({ value }) => findSecretFields(asTable(value), host.findSecrets).length > 0,
      });
      const { value, lines, content } = read(decodeInputBytes(bytes));
      return use(new LiveManifestFile(host, path, layer, documentOf(value, lines)), content);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return error.faults.map((fault) =>
        diagnostic(fault.code === 'duplicate-id' ? 'duplicate-id' : 'manifest-invalid', {
          message: `${withTilde(path, host.home)} is not used: ${formatFaultWithLocation(fault)}`,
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

  /** Replaces each secret in `entry` with a placeholder, and returns the diagnostics that block its use. */
  hideSecrets(entry: object, at: FieldPath, secrets: readonly FieldSecret[], item?: string): Diagnostic[] {
    return secrets.map(({ path, rule }) => {
      redactField(entry, path);
      return diagnostic('secret-found', {
        item,
        message: `${this.originAt([...at, ...path]).source} seems to hold a secret (${rule}).`,
        fix: `Refer to it as \${NAME}. If it is no secret, add waive: [{code: secret-found, at: "${fieldName(path)}"}] to that entry.`,
        location: { path: this.path, line: this.document.lineOf([...at, ...path]) },
      });
    });
  }

  declare({ list, entry, at }: ManifestEntryWithPath, secrets: readonly FieldSecret[]): Declared {
    return {
      ...declare(list, entry, this.originAt(at)),
      faults: this.hideSecrets(entry, at, secrets, keyOf(list, entry.id)),
      originAt: (path: FieldPath) => this.originAt([...at, ...path]),
    };
  }
}
