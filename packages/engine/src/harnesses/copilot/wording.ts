import type { Wording } from '../probing';

export const wording: Wording = {
  own: [/<environment_context>[^]*?<\/environment_context>/g],
  framing: [
    /^Additional skills available \(invoke by name\):.*/gm,
    /^Here is a list of instruction files that contain rules[^]*?^\| -.*(\n\|.*)*/gm,
    /^.*User-provided custom agents:.*/gm,
    /<\/?(imported_)?custom_instruction( source=".*")?>/g,
  ],
  repeatsNames: true,
  bareName: (name) => new RegExp(`(?<=^Additional skills available .*[:,] )${name}(?=,|$)`, 'gm'),
  addedTools: {
    names: ['lsp'],
    text: /^<lsp>\n[^]*?^<\/lsp>|(?<=<code_search_tools>)\*\*lsp\*\*[^]*?^Search order:.*/gm,
  },
  serverText: (name) => [new RegExp(`^<(${name})-\\*>\\n[^]*?^</\\1-\\*>`, 'gm')],
};
