import { z } from 'zod';
import { addNote, NEW_NOTE_FIELDS } from '../../vault/memory';
import { defineMcpTool } from './tool';

export const addNoteMcpTool = defineMcpTool({
  name: 'note',
  description:
    'Note an observation for later sessions in any harness. If recall already has it, note it again in the same words: what repeats is remembered. If recall has it wrong, give that id as supersedes.',
  input: z.object(NEW_NOTE_FIELDS),
  writes: true,
  run(app, session, observation) {
    const { id, scope, effects } = addNote(app, { ...observation, ...session }, { byAgent: true });
    return [`Noted as ${id}, in the ${scope} scope.`, ...effects.map(({ message }) => message)].join(' ');
  },
});
