import { asString } from '../../files/values';
import { type AcpDialect, startAcpReader } from '../acp/reader';
import type { AcpDialogue } from '../dialogue';
import type { Run } from '../harness';
import { DENIAL_FIX } from './events';

export const dialect: AcpDialect = {
  fix: DENIAL_FIX,
  refusal: /^Permission (to run this tool was )?denied/i,
  toolOf: ({ kind, title }) => (kind === 'execute' ? 'bash' : kind === 'other' ? asString(title) : undefined),
  remarkIn(text) {
    if (text.startsWith('Error: ')) return 'error';
    return /^(Info|Warning): /.test(text) ? 'notice' : undefined;
  },
};

export const acpDialogue = ({ cwd, resume }: Run): AcpDialogue => ({
  protocol: 'acp',
  cwd,
  resume,
  explainsDenials: true,
  reader: startAcpReader(dialect),
});
