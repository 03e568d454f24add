import { type Check, type Diagnostic, diagnostic, type DiagnosticCode } from '@bindery/schema';

/** A check, with the diagnostic that a launch gets when it has failed. */
export type Finding = Check & { readonly diagnostic?: Diagnostic };

export const fresh = (item: string, check: Check['check'], subject: string, evidence: string): Finding => ({
  item,
  check,
  subject,
  state: 'fresh',
  evidence,
});

export const failed = (
  item: string,
  check: Check['check'],
  subject: string,
  code: DiagnosticCode,
  message: string,
  fix: string,
): Finding => ({
  item,
  check,
  subject,
  state: 'missing',
  evidence: message,
  fix,
  diagnostic: diagnostic(code, { item, message, fix }),
});

export const commandMissing = (item: string, command: string): Finding =>
  failed(
    item,
    'command',
    command,
    'command-missing',
    `${item} needs ${command}, which is ${command.includes('/') ? 'not executable' : 'not on PATH'}.`,
    'Install it, or give its full path. Arguments belong in args.',
  );

export const variableUnset = (item: string, name: string): Finding =>
  failed(
    item,
    'variable',
    name,
    'env-unset',
    `${item} needs ${name}, which is not set.`,
    `Export ${name} in the shell that starts Bindery.`,
  );
