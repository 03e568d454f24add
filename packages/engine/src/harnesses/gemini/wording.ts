import type { Wording } from '../probing';

export const wording: Wording = {
  own: [/^- \*\*Directory Structure:\*\*\n[^]*?(?=^<loaded_context>|^<\/session_context>)/gm],
  framing: [
    /^# Contextual Instructions \(.*\)\n[^]*?(?=^<loaded_context>)/gm,
    /^<\/?(loaded|project|global|extension)_context>$/gm,
    /^--- (End of )?Context from: .* ---$/gm,
    /<!-- (Imported|End of import) from: .*? -->/g,
  ],
};
