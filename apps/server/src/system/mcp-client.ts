import type { McpServer } from '@bindery/schema';
import {
  Client,
  SdkError,
  SdkErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Tool,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { VERSION } from './package';

const DEFAULT_TIMEOUT_SECONDS = 30;
const MAX_PAGES = 50;

/** `server` has its references filled in already. */
export async function fetchMcpToolList(
  server: McpServer,
  signal?: AbortSignal,
  onErrorOutput?: (text: string) => void,
): Promise<{ tools: Tool[]; instructions: string }> {
  const { command, args, env, cwd, url = '', headers, transport } = server;
  const options = { timeout: (server.startupTimeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000, signal };
  const client = new Client({ name: 'bindery', version: VERSION });
  const Remote = transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  const local =
    command && new StdioClientTransport({ command, args, env, cwd, stderr: onErrorOutput ? 'pipe' : 'ignore' });
  if (local) local.stderr?.on('data', (bytes: Buffer) => onErrorOutput?.(String(bytes)));
  try {
    await client.connect(local || new Remote(new URL(url), { requestInit: { headers } }), options);
    const tools: Tool[] = [];
    for (let pages = 0, cursor: string | undefined; pages === 0 || (cursor && pages < MAX_PAGES); pages++) {
      const page = await client.listTools({ cursor }, options);
      tools.push(...page.tools);
      cursor = page.nextCursor;
    }
    return { tools, instructions: client.getInstructions() ?? '' };
  } finally {
    await client.close();
  }
}

const NO_ANSWER: readonly unknown[] = [SdkErrorCode.ConnectionClosed, SdkErrorCode.RequestTimeout];

/** Why `fetchMcpToolList` threw. `no-answer` is a server that could not be started, ended at once, or stayed silent. */
export function mcpFailureKindOf(error: unknown): 'needs-login' | 'no-answer' | 'bad-answer' {
  if (!(error instanceof Error)) return 'bad-answer';
  if (error instanceof UnauthorizedError || ('status' in error && error.status === 401)) return 'needs-login';
  return 'syscall' in error || (error instanceof SdkError && NO_ANSWER.includes(error.code))
    ? 'no-answer'
    : 'bad-answer';
}
