import {
  diagnostic,
  type Diagnostic,
  type Redaction,
  severityOf,
  SEVERITY_LEVELS,
  type WaivedDiagnostic,
  type Waiver,
} from '@bindery/schema';
import { withTilde } from '../files/paths';
import { lineFinder } from '../files/text';
import type { Host, SecretSpan } from '../host';
import { redact } from '../secrets/redact';

export interface OwnedWaiver extends Waiver {
  /** The entry or overlay that holds it. */
  readonly source: string;
}

interface SecretPlace {
  readonly path: string;
  readonly item?: string;
  /** The line of the file at which the text starts. */
  readonly firstLine?: number;
  /** The harness that sends this file by itself. */
  readonly sentBy?: string;
  /** The harness starts without this text, so a secret in it is hidden and blocks nothing. */
  readonly onlyWarn?: boolean;
}

const isNewIn = (seen: Set<string>, key: string) => !seen.has(key) && seen.add(key);

/** Collects what one explain finds: diagnostics, the ones that the user waived, and the secrets that it hid. */
export class Report {
  readonly waived: WaivedDiagnostic[] = [];
  readonly redactions: Redaction[] = [];
  private readonly found = new Map<string, Diagnostic>();
  private readonly redactedPlaces = new Set<string>();
  private readonly waivedMessages = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly waivers: readonly OwnedWaiver[],
  ) {}

  /** Worst first. */
  get diagnostics(): Diagnostic[] {
    const rank = ({ severity }: Diagnostic) => SEVERITY_LEVELS.indexOf(severity);
    return [...this.found.values()].sort((a, b) => rank(a) - rank(b));
  }

  add(...diagnostics: readonly Diagnostic[]): void {
    for (const one of diagnostics) this.raise(one);
  }

  /** Returns text that Bindery would project without its secrets, and reports each one that was not waived. */
  screen(text: string, place: SecretPlace): string {
    return redact(text, this.secretsIn(text, this.host.findSecrets(text), place));
  }

  /** Reports `spans`, and returns those that were not waived. */
  secretsIn(
    text: string,
    spans: readonly SecretSpan[],
    { path, item, firstLine = 1, sentBy, onlyWarn }: SecretPlace,
  ): SecretSpan[] {
    const code = sentBy ? 'native-secret' : 'secret-found';
    const lineOf = lineFinder(text);
    return spans.filter(({ start, rule }) => {
      const line = firstLine - 1 + lineOf(start);
      const place = `${withTilde(path, this.host.home)}:${line}`;
      const consequence = sentBy
        ? `, which ${sentBy} sends to the model`
        : onlyWarn && ', which is kept from the model';
      const raised = diagnostic(code, {
        item,
        message: `${place} seems to hold a secret${consequence || ''}.`,
        fix: `Replace it with a variable's name. If it is no secret, add waive: [{code: ${code}, at: "${place}"}] to the entry or the project.`,
        location: { path, line },
      });
      const stands = this.raise(onlyWarn ? { ...raised, severity: 'warning' } : raised);
      // A native file's warning may be waived for the whole file, so its text stays hidden regardless.
      const hidden = stands || sentBy !== undefined;
      if (hidden && isNewIn(this.redactedPlaces, place)) this.redactions.push({ path, line, rule, item });
      return hidden;
    });
  }

  private raise(raised: Diagnostic): boolean {
    const waiver = this.waivers.find((one) => this.covers(one, raised));
    if (!waiver) this.found.set(`${raised.code} ${raised.item} ${raised.message}`, raised);
    else if (isNewIn(this.waivedMessages, raised.message))
      this.waived.push({ ...raised, waiver: { source: waiver.source, at: waiver.at, reason: waiver.reason } });
    return !waiver;
  }

  private covers({ code, at }: Waiver, { code: raised, severity, item, location }: Diagnostic): boolean {
    if (code !== raised) return false;
    const names = (place: string) => [place, withTilde(place, this.host.home)].includes(at) || place.endsWith(`/${at}`);
    if (location?.line !== undefined && names(`${location.path}:${location.line}`))
      return severity !== 'error' || code === 'secret-found';
    // A whole file or item is too wide a place for an error: the next real secret would pass.
    return severityOf(code) !== 'error' && (at === item || (location !== undefined && names(location.path)));
  }
}
