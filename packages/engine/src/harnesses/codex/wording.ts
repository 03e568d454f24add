import type { Wording } from '../probing';

export const wording: Wording = {
  own: [
    /<environment_context>[^]*?<\/environment_context>/g,
    /<permissions instructions>[^]*?<\/permissions instructions>/g,
  ],
  framing: [/^# AGENTS\.md instructions.*|^<\/?INSTRUCTIONS>$|^--- project-doc ---$/gm, /^- `r\d+` = `.*`$/gm],
  serverText: (name) => [new RegExp(`^- mcp__${name}(: .*)?$`, 'gm')],
};
