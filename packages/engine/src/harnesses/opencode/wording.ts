import type { Wording } from '../probing';

export const wording: Wording = {
  own: [/<env>[^]*?<\/env>/g],
  framing: [
    /^Instructions from: .*/gm,
    /^<\/?mcp_instructions>$/gm,
    /^Project references provide .*|^ *<\/?(available_references|reference)>$/gm,
  ],
  serverText: (name) => [new RegExp(`<server name="${name}">[^]*?</server>`, 'g')],
};
