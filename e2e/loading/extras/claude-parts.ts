const NAMES = ['one', 'one', 'two', 'two', 'Three', 'a-4'];
const DESCRIPTIONS = [
  ...Array.from({ length: 8 }, () => 'description: %'),
  'description: % then: more',
  'description: % is cut # here',
  'description: % goes\non unindented',
  'description: %\nmeta:\n  key: a (e.g: b)',
  'description: |\n  %\n\n  second line',
  'description: >-\n  %\n  folded',
  'description: "% <b>bold</b>\\nand 中文"',
  'description: % a\\nb',
  'description: %\nargument-hint: [a] [b]',
  'description: |\n  %\nargument-hint: [a] [b]',
  'description: % --- rest',
  'description: %\nwhen_to_use: always',
  'title: %',
];
const SKILL_FIELDS = [
  'name: other',
  'name: two',
  'name: "OPSX: Apply"',
  'disable-model-invocation: true',
  'paths: src/**',
  'user-invocable: false',
];
const AGENT_FIELDS = [
  'tools: Read, Grep',
  'tools: [Read, Skill, Agent]',
  'tools: Agent(one), Bash(git log, x)',
  'tools: "*"',
  'tools:\n  - Read\n  - Bash\ndisallowedTools: Bash',
  'disallowedTools: Write, Skill',
  'model: inherit',
];
const EVENTS = ['SessionStart', 'SessionStart', 'UserPromptSubmit', 'PreToolUse'];

/** Makers of the files that both a `.claude` folder and a plugin may hold. Each gives a path and a text. */
export function partsFor({ chance, pick, canary }) {
  const markdown = (...fields) => {
    const text = `---\n${fields.filter(Boolean).join('\n')}\n---\n${canary()} body\n`;
    return chance(0.1) ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
  };
  const described = (...fields) => markdown(...fields, pick(DESCRIPTIONS).replace('%', canary()));
  const skill = () => described(chance(0.4) && pick(SKILL_FIELDS));
  const hook = (event) => {
    const mark = canary().replace('CANARY', 'HOOK');
    const json = JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: mark } });
    return pick([
      { command: `echo ${mark}` },
      { command: `echo ${mark} "$CLAUDE_PROJECT_DIR" "$CLAUDE_PLUGIN_ROOT"` },
      { command: `echo '${json}'` },
      { command: `echo '{"note": "${mark}"}'` },
      { command: 'echo', args: [mark, '${CLAUDE_PROJECT_DIR}'] },
      { command: `echo ${mark}; seq 4000` },
    ]);
  };
  const hooks = () => {
    const event = pick(EVENTS);
    const matcher = pick([undefined, undefined, '*', 'startup|clear', 'resume', '^st']);
    return { [event]: [{ matcher, hooks: [{ type: 'command', ...hook(event) }] }] };
  };
  // A server shows that it was started by leaving a file of its name.
  const server = (name) => ({ command: 'touch', args: [`{ROOT}/${name}.started`] });
  const started = () => {
    const name = pick(['own', 'helper']);
    return pick([
      `hooks: ${JSON.stringify(hooks())}`,
      `mcpServers: ${JSON.stringify(['own', { [name]: server(name) }])}`,
    ]);
  };
  return {
    hooks,
    server,
    skill: () => [`skills/${pick(NAMES)}/SKILL.md`, skill()],
    command: () => [`commands/${pick(['', '', 'sub/'])}${pick(NAMES)}.md`, skill()],
    agent: () => [
      `agents/${pick(['', '', 'sub/'])}${pick(NAMES)}.md`,
      described(chance(0.9) && `name: ${pick(NAMES)}`, chance(0.5) && pick(AGENT_FIELDS), chance(0.4) && started()),
    ],
    style: () => [
      `output-styles/${pick(NAMES)}.md`,
      markdown('description: d', chance(0.3) && 'name: Nice', chance(0.1) && 'force-for-plugin: true'),
    ],
  };
}
