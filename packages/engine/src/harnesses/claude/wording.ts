import type { Wording } from '../probing';

export const wording: Wording = {
  own: [
    /^You are Claude Code, Anthropic's official CLI.*/gm,
    /^# gitStatus\n[^]*?^Claude Code attached this context.*/gm,
    /^# Environment\n[^]*?^You are powered by.*/gm,
    /^You have a persistent file-based memory at.*/gm,
  ],
  framing: [
    /^You are an interactive agent that helps users according to your "Output Style".*/gm,
    /^.* output style is active\..*/gm,
    /^Codebase and user instructions are shown below.*/gm,
    /^Contents of .* \([^()]*\):$/gm,
    /^# MCP Server Instructions\n\nThe following MCP servers.*/gm,
  ],
  hasFixedTools: true,
  serversDown:
    /^The following MCP servers (are configured|require authentication).*(\n.+)+(\n\n(Treat|Do not|If the user|This session).*)*/gm,
  serverText: (name, anyServer) => [
    new RegExp(`^mcp__${name}__\\S+$`, 'gm'),
    new RegExp(
      `(?<=\\n)## ${name}\\n(?<=# MCP Server Instructions[^]*)[^]*?(?=\\n\\n## (${anyServer})\\n|\\n\\nThe following skills|\\n</system-reminder>|$)`,
      'g',
    ),
  ],
};
