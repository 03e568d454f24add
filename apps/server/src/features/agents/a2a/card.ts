import { VERSION } from '../../../system/package';

export const A2A_VERSION = '1.0';

/** The card as JSON. The endpoint in it keeps the query by which `requested` named a project. */
export function agentCardOf(profile: string, requested: URL) {
  const description = `The Bindery Profile "${profile}", a coding agent with its own instructions, tools and permissions.`;
  const url = `${requested.origin}/v1/agents/${encodeURIComponent(profile)}${requested.search}`;
  return {
    name: profile,
    description,
    version: VERSION,
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: A2A_VERSION }],
    capabilities: { streaming: true, pushNotifications: false },
    securitySchemes: { token: { httpAuthSecurityScheme: { scheme: 'Bearer' } } },
    securityRequirements: [{ schemes: { token: { list: [] } } }],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [
      {
        id: 'ask',
        name: 'Ask',
        description: "Works on a prompt in one project. Name it as project or cwd in the first message's metadata.",
        tags: ['coding'],
      },
    ],
  };
}
