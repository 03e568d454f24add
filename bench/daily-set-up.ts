const TOPICS = [
  'billing',
  'search',
  'orders',
  'accounts',
  'shipping',
  'reports',
  'imports',
  'alerts',
  'themes',
  'taxes',
];
const ACTIONS = ['review', 'migrate', 'profile', 'document', 'release', 'debug'];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const topicOf = (index) => TOPICS[index % TOPICS.length];

/** Markdown of this many lines, with a heading every ten. No two lines are alike, since repeats would be cheaper. */
const prose = (name, lines) =>
  times(lines, (line) =>
    line % 10
      ? `- When you change ${topicOf(line)} for ${name}, read \`rule ${line}\` first, and keep **each** commit under ${line + 20} lines.`
      : `## Part ${line / 10 + 1} of ${name}`,
  ).join('\n');

const described = (name, more = '') =>
  `---\nname: ${name}\ndescription: Helps to ${name.replace('-', ' the ')} service, step by step. Use it when the user asks about that service or its tests.\n${more}---\n${prose(name, 40)}\n`;

/** A daily user's files: a .bindery.yaml, a CLAUDE.md of 200 lines with an import, 60 skills, 15 subagents and 10 rules. */
export function writeDailySetUp(home) {
  const project = (path, text) => home.write(`projects/shop/${path}`, text);
  project(
    '.bindery.yaml',
    `version: 1\nproject:\n  facts:\n    test: npm test\n    port: 8080\ninstructions:\n${times(5, (index) => `  - id: team-${index}\n    text: Ask the owner of ${topicOf(index)} before changing its tables.\n`).join('')}`,
  );
  project('CLAUDE.md', `# Shop\n\nSee @docs/conventions.md\n\n${prose('the shop', 196)}\n`);
  project('docs/conventions.md', prose('conventions', 40));
  const names = ACTIONS.flatMap((action) => TOPICS.map((topic) => `${action}-${topic}`));
  for (const [index, name] of names.entries())
    home.write(`${index % 2 ? 'projects/shop/' : ''}.claude/skills/${name}/SKILL.md`, described(name));
  for (const name of names.slice(0, 15)) project(`.claude/agents/${name}.md`, described(name, 'tools: Read, Grep\n'));
  for (const [index, topic] of TOPICS.entries())
    project(
      `.claude/rules/${topic}.md`,
      `${index % 2 ? `---\npaths: ["src/${topic}/**"]\n---\n` : ''}${prose(topic, 15)}\n`,
    );
}
