import type { McpServer } from '@bindery/schema';
import { Client, SSEClientTransport, StreamableHTTPClientTransport, type Tool } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { VERSION } from './package';

const OPTIONS = { timeout: 30_000 };
const MAX_PAGES = 50;

/** `server` has its references filled in already. */
export async function listTools({ command, args, env, cwd, url = '', headers, transport }: McpServer): Promise<Tool[]> {
  const client = new Client({ name: 'bindery', version: VERSION });
  const Remote = transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  try {
    await client.connect(
      command
        ? new StdioClientTransport({ command, args, env, cwd, stderr: 'ignore' })
        : new Remote(new URL(url), { requestInit: { headers } }),
      OPTIONS,
    );
    const tools: Tool[] = [];
    for (let pages = 0, cursor: string | undefined; pages === 0 || (cursor && pages < MAX_PAGES); pages++) {
      const page = await client.listTools({ cursor }, OPTIONS);
      tools.push(...page.tools);
      cursor = page.nextCursor;
    }
    return tools;
  } finally {
    await client.close();
  }
}
