export interface DoctorCheck {
  readonly subject: string;
  /** `unknown` could not be checked, which is not the same as broken. */
  readonly state: 'ok' | 'note' | 'unknown' | 'broken';
  readonly message: string;
  readonly fix?: string;
}
