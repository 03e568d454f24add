packages: [apps/*, packages/*, e2e]
allowBuilds:
  better-sqlite3: true
  esbuild: false
  '@anthropic-ai/claude-code': true
  opencode-ai: true
  '@github/keytar': false
  node-pty: false
overrides:
  better-sqlite3: 12.11.1
engineStrict: true
