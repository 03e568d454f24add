import { z } from 'zod';
import { addNote, NOTE_FIELDS } from '../../vault/memory';
import { defineAgentTool } from './tool';

export const noteTool = defineAgentTool({
  name: 'note',
  description:
    'Note an observation for later sessions in any harness. If recall already has it, note it again in the same words: what repeats is remembered. If recall has it wrong, give that id as supersedes.',
  input: z.object(NOTE_FIELDS),
  writes: true,
  run(app, session, observation) {
    const { id, scope, effects } = addNote(app, { ...observation, ...session }, { byAgent: true });
    return [`Noted as ${id}, in the ${scope} scope.`, ...effects.map(({ message }) => message)].join(' ');
  },
});
