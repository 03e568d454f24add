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
  # The tests point each SDK at a shim, so neither needs its own copy of the harness.
  '@openai/codex-sdk>@openai/codex': '-'
  '@anthropic-ai/claude-agent-sdk-*:optional': '-'
engineStrict: true
