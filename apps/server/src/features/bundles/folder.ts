import { type Host, isInside, OwnFiles, readConfig, readText, withTilde } from '@bindery/engine';
import { type Diagnostic, diagnostic, type DiagnosticCode, type FieldPath } from '@bindery/schema';
import { join } from 'node:path';
import type { z } from 'zod';
import { throwIfTooDeepOrProtoKey } from '../../sources/document';
import { validateDocument } from '../../sources/validate';
import { UserError } from '../../system/user-error';
import { findKeyLineInJson, findKeyLineInToml } from './lines';

/** Reads a bundle's files, and collects diagnostics about them. */
export class BundleFolderReader {
  readonly diagnostics: Diagnostic[] = [];
  readonly ownFiles: OwnFiles;

  constructor(
    readonly host: Host,
    readonly path: string,
  ) {
    this.ownFiles = new OwnFiles(host, path);
  }

  has(name: string): boolean {
    return this.host.stat(join(this.path, name)) !== undefined;
  }

  lineOf(name: string, at: FieldPath): number | undefined {
    const text = at.length ? readText(this.host, join(this.path, name)) : undefined;
    return typeof text === 'string'
      ? (name.endsWith('.toml') ? findKeyLineInToml : findKeyLineInJson)(text, at)
      : undefined;
  }

  /** As `file:line`. */
  sourceOf(name: string, at: FieldPath = []): string {
    return [withTilde(join(this.path, name), this.host.home), this.lineOf(name, at)].filter(Boolean).join(':');
  }

  report(
    code: DiagnosticCode,
    name: string,
    at: FieldPath | number | undefined,
    { message, fix }: { message: string; fix: string },
  ): void {
    const line = typeof at === 'object' ? this.lineOf(name, at) : at;
    const location = { path: join(this.path, name), line };
    this.diagnostics.push(
      diagnostic(code, { message: `${this.sourceOf(name)}${line ? `:${line}` : ''}: ${message}`, fix, location }),
    );
  }

  /** Reports a link that would make Bindery read one of the user's files as the bundle's, and returns false for it. */
  checkLink(name: string): boolean {
    const real = this.host.realpath(join(this.path, name));
    if (real === undefined || real === join(this.path, name)) return true;
    if (isInside(real, this.path) && this.ownFiles.has(real)) return true;
    this.report('manifest-invalid', name, undefined, {
      message: 'This is a link that leads out of the bundle, or to a file that is hidden or not tracked.',
      fix: 'Put a copy in its place.',
    });
    return false;
  }

  /** Returns undefined if the file is missing or invalid. */
  read<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> | undefined {
    if (!this.checkLink(name)) return undefined;
    const { state, values, diagnostics } = readConfig(
      this.host,
      join(this.path, name),
      name.endsWith('.toml') ? 'toml' : 'jsonc',
    );
    for (const { message, location } of diagnostics)
      this.diagnostics.push(diagnostic('manifest-invalid', { message, location, fix: 'Correct that line.' }));
    if (state === 'missing' || state === 'broken') return undefined;
    try {
      throwIfTooDeepOrProtoKey(values);
      return validateDocument(schema, { value: values, lineOf: (at) => this.lineOf(name, at) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const { field, line, message, fix } of error.faults)
        this.report('manifest-invalid', name, line, { message: field ? `${field}: ${message}` : message, fix });
      return undefined;
    }
  }
}
