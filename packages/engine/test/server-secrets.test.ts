import { expect, test } from 'vitest';
import { findSecretsByShape, mayExposeSecret } from '../src';

function mayExpose(line) {
  const [command, ...args] = Array.isArray(line) ? line : line.split(' ');
  return mayExposeSecret(command.startsWith('http') ? { url: command } : { command, args }, findSecretsByShape);
}

test.for([
  'server -p CANARY',
  'server -pCANARY',
  'server -p hunter',
  'server -p 123456',
  'server -k CANARY',
  'server --pw CANARY',
  'server -u admin:CANARY',
  'npx -y db-server -p CANARY',
  'docker run -i --rm -p 3306:3306 db-server -p CANARY',
  'docker run -e DB_PASS=CANARY db-server',
  'server a81Kd93mZq02',
  'server 9f8e7d6c5b4a39281706f5e4d3c2b1a0',
  'server app:CANARY@tcp(db:3306)/shop',
  'server app/CANARY@db.test:1521/shop',
  'npx mcp-remote https://mcp.test/s/a81Kd93mZq02LxP7vB44/sse',
  'https://mcp.test/?access=CANARY',
  'https://mcp.test/?read_only=true&k=canary',
  ['sh', '-c', 'exec server --token CANARY'],
  ['sh', '-c', 'server -p "CANARY"'],
  ['server -p CANARY'],
  ['npx', 'mcp-remote', 'https://mcp.test', '--header', 'X-Api-Key: CANARY'],
  ['server', '--config', '{"apiKey":"CANARY"}'],
])('%j may expose a secret', (line) => expect(mayExpose(line)).toBe(true));

test.for([
  'npx -y @upstash/context7-mcp@1.0.14',
  'npx -y -p some-package some-server',
  'cmd /c npx -p some-package some-server',
  'npx -y @modelcontextprotocol/server-filesystem /home/ada/notes ${HOME}/notes',
  'uvx -p python3.12 awslabs.s3-tables-mcp-server@latest -t stdio',
  'uvx --from git+https://git.test/a/b@3f786850e387550fdab836ed7e6dc881de23001b server',
  'docker run -i --rm -p 3306:3306 -e GITHUB_TOKEN -t ghcr.io/github/github-mcp-server',
  'docker compose -p shop exec -T app server',
  'server -p 8080 -p ./src --key reports/q1.csv -k ${KEY}',
  'server postgresql://app@localhost:5432/shop?sslmode=disable',
  'https://mcp.test/mcp?read_only=true',
  'https://mcp.test/v1/mcp?project_ref=abcdefghijklmnopqrst&features=docs,database&region=us-east-1',
  ['npx', 'mcp-remote', 'https://mcp.test', '--header', 'Authorization: Bearer ${TOKEN}'],
])('%j exposes none', (line) => expect(mayExpose(line)).toBe(false));
