import {
  diagnostic,
  type Diagnostic,
  type Redaction,
  Severity,
  type WaivedDiagnostic,
  type Waiver,
} from '@bindery/schema';
import { withTilde } from '../files/paths';
import { lineAt } from '../files/text';
import type { Host } from '../host';
import { redact } from '../secrets/redact';

export interface OwnedWaiver extends Waiver {
  /** The entry or overlay that holds it. */
  readonly source: string;
}

/** Collects what one explain finds: diagnostics, the ones that the user waived, and the secrets that it hid. */
export class Report {
  readonly waived: WaivedDiagnostic[] = [];
  readonly redactions: Redaction[] = [];
  private readonly found = new Map<string, Diagnostic>();

  constructor(
    private readonly host: Host,
    private readonly waivers: readonly OwnedWaiver[],
  ) {}

  /** Worst first. */
  get diagnostics(): Diagnostic[] {
    const rank = ({ severity }: Diagnostic) => Severity.options.indexOf(severity);
    return [...this.found.values()].sort((a, b) => rank(a) - rank(b));
  }

  add(...diagnostics: readonly Diagnostic[]): void {
    for (const one of diagnostics) this.raise(one);
  }

  /** Returns a file's text without its secrets, and reports each one that was not waived. */
  screen(text: string, place: { path: string; item?: string; firstLine?: number }): string {
    const { path, item, firstLine = 1 } = place;
    const shown = withTilde(path, this.host.home);
    const secrets = this.host.findSecrets(text).filter(({ start, rule }) => {
      const line = firstLine - 1 + lineAt(text, start);
      const stands = this.raise(
        diagnostic('secret-found', {
          item,
          message: `${shown}:${line} seems to hold a secret.`,
          fix: `Replace it with a variable's name. If it is no secret, add waive: [{code: secret-found, at: "${shown}:${line}"}] to the entry or the project.`,
          location: { path, line },
        }),
      );
      if (stands && !this.redactions.some((seen) => seen.path === path && seen.line === line))
        this.redactions.push({ path, line, rule, item });
      return stands;
    });
    return redact(text, secrets);
  }

  private raise(raised: Diagnostic): boolean {
    const waiver = this.waivers.find((one) => this.covers(one, raised));
    if (!waiver) this.found.set(`${raised.code} ${raised.item} ${raised.message}`, raised);
    else if (!this.waived.some(({ message }) => message === raised.message))
      this.waived.push({ ...raised, waiver: { source: waiver.source, at: waiver.at, reason: waiver.reason } });
    return !waiver;
  }

  private covers({ code, at }: Waiver, { code: raised, severity, item, location }: Diagnostic): boolean {
    if (code !== raised) return false;
    const names = (place: string) => [place, withTilde(place, this.host.home)].includes(at) || place.endsWith(`/${at}`);
    if (location?.line !== undefined && names(`${location.path}:${location.line}`))
      return severity !== 'error' || code === 'secret-found';
    // A whole file or item is too wide a place for an error: the next real secret would pass.
    return severity !== 'error' && (at === item || (location !== undefined && names(location.path)));
  }
}
