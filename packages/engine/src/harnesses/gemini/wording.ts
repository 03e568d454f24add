import type { Wording } from '../probing';

export const wording: Wording = {
  own: [/^- \*\*Directory Structure:\*\*\n[^]*?(?=^<loaded_context>|^<\/session_context>)/gm],
  framing: [
    /^- \*\*Conflict Resolution:\*\* Instructions are provided in.*/gm,
    /^---\n+(?=<loaded_context>)/gm,
    /^# Contextual Instructions \(.*\)\n[^]*?(?=^<loaded_context>)/gm,
    /^<\/?(loaded|project|global|extension)_context>$/gm,
    /^--- (End of )?Context from: .* ---$/gm,
    /<!-- (Imported|End of import) from: .*? -->/g,
    /^(<\/?user_project_memory>|--- (End )?Private Project Memory Index.* ---)$/gm,
  ],
  repeatsNames: true,
  serverText: (name) => [
    new RegExp(
      `^The following are instructions provided by the tool server '${name}':\\n[^]*?^---\\[end of server instructions\\]---`,
      'gm',
    ),
  ],
};
