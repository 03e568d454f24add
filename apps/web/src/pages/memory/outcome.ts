import { plural } from '@bindery/schema';
import { api, type Reply, v1 } from '../../api/client';
import { announce } from '../../api/notice';

export type Note = Reply<(typeof v1.memory)[':id']['$get']>;
type Archived = Reply<typeof v1.memory.maintain.$post>;

/** A sentence, followed by what became of each core line and entry that was made of the note. */
export const withEffects = (sentence: string, { effects }: Pick<Archived, 'effects'>): string =>
  [sentence, ...effects.map(({ message }) => message)].join(' ');

export const excerptOf = ({ text }: Pick<Note, 'text'>, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export const restoreNote = (id: string) => api(v1.memory[':id'].restore.$post, { param: { id } });

export async function forgetNote({ id, text }: Note): Promise<void> {
  const result = await api(v1.memory[':id'].forget.$post, { param: { id } });
  const repeats = result.archived.length > 1 ? ` with ${plural(result.archived.length - 1, 'repeat')}` : '';
  const archivedAs = result.archived.find((one) => one.id === id)?.archivedAs ?? id;
  announce(withEffects(`Archived "${excerptOf({ text })}"${repeats}.`, result), () => restoreNote(archivedAs));
}
