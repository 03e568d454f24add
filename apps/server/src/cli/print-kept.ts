import { recallCommandOutput } from '../core/cache/printed';
import { print } from '../core/commands/stdout';
import { currentMachine } from '../system/machine';

/** After any failure the command runs as usual, and reports it. */
export async function printCachedOutput(): Promise<boolean> {
  try {
    const text = await recallCommandOutput(currentMachine());
    if (text !== undefined) print(text);
    return text !== undefined;
  } catch {
    return false;
  }
}
