import type { Wording } from '../probing';

export const wording: Wording = {
  own: [/<environment_context>[^]*?<\/environment_context>/g],
  framing: [/^.*User-provided custom agents:.*/gm, /<\/?(imported_)?custom_instruction( source=".*")?>/g],
};
