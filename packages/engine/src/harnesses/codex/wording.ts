import type { Wording } from '../probing';

export const wording: Wording = {
  own: [
    /<environment_context>[^]*?<\/environment_context>/g,
    /<permissions instructions>[^]*?<\/permissions instructions>/g,
  ],
  framing: [
    /^# AGENTS\.md instructions.*|^<\/?INSTRUCTIONS>$|^--- project-doc ---$/gm,
    /^- `r\d+` = `.*`$/gm,
    /^## Memory\n[^]*?MEMORY_SUMMARY BEGINS =+|^=+ MEMORY_SUMMARY ENDS[^]*?repo exploration\./gm,
    /Agent type override for [^]*?Available roles:|^(default|explorer|worker): \{\n[^]*?\n\}/gm,
    /<plugins_instructions>[^]*?<\/plugins_instructions>/g,
  ],
  serverText: (name) => [new RegExp(`^- mcp__${name}(: .*)?$`, 'gm')],
};
