import { shellWord } from '@bindery/schema';
import { print } from '../core/commands/output';
import { shimsDir, writeShims } from '../core/sessions/scripts';
import { createFileSystemHost } from '../system/host';
import { stateDir, currentMachine } from '../system/machine';
import { UserError } from '../system/user-error';

/** Each moves the folder to the front if it is on PATH already, so that a second activation adds nothing. */
const posix = (folder: string) => `_bindery_shims=${shellWord(folder)}
PATH=":$PATH:"; PATH="\${PATH//":$_bindery_shims:"/:}"; PATH="$_bindery_shims\${PATH%:}"
export PATH; unset _bindery_shims`;

function fish(folder: string): string {
  const word = `'${folder.replace(/['\\]/g, '\\$&')}'`;
  return `while set -l at (contains -i -- ${word} $PATH); set -e PATH[$at]; end
set -gx PATH ${word} $PATH`;
}

const ACTIVATIONS = { bash: posix, zsh: posix, fish };

/** It runs for every new shell, so it does not open the store. */
export function printShellActivationCommand(shell: keyof typeof ACTIVATIONS): void {
  const machine = currentMachine();
  const installation = { host: createFileSystemHost(machine, () => []), stateDir: stateDir(machine) };
  const folder = shimsDir(installation);
  if (folder.includes(':'))
    throw new UserError('invalid', {
      code: 'field-invalid',
      message: `${folder} cannot go on PATH, since its name has a colon.`,
      fix: 'Set BINDERY_HOME to a folder without one.',
    });
  writeShims(installation);
  print(ACTIVATIONS[shell](folder));
}
