import { recallPrinted } from '../core/cache/printed';
import { print } from '../core/commands/stdout';
import { currentMachine } from '../system/machine';

/** After any failure the command runs as usual, and reports it. */
export async function printKeptAnswer(): Promise<boolean> {
  try {
    const text = await recallPrinted(currentMachine());
    if (text !== undefined) print(text);
    return text !== undefined;
  } catch {
    return false;
  }
}
