import fc from 'fast-check';
import { dirname, relative } from 'node:path';
import { addExtras as claude } from './extras/claude';
import { addExtras as codex } from './extras/codex';
import { addExtras as copilot } from './extras/copilot';
import { addExtras as gemini } from './extras/gemini';
import { addExtras as opencode } from './extras/opencode';

const ADD_EXTRAS = { claude, codex, copilot, gemini, opencode };
const FOLDERS = ['.', 'repo', 'repo/a', 'repo/a/b', 'repo/other', 'plain', 'plain/sub', 'home'];
const CWDS = ['repo', 'repo', 'repo/a', 'repo/a/b', 'repo/a/b', 'plain/sub', 'home'];
const SHARED_NAMES = ['AGENTS.md', 'AGENTS.md', 'CLAUDE.md', 'AGENTS.override.md'];
const EXTRAS = [
  'outside/x.md',
  'repo/docs/d.md',
  'repo/docs/e.md',
  'repo/a/n.md',
  'repo/a/b/m.md',
  'repo/a/b/中文.md',
  'repo/a/b/two words.md',
  'repo/a/b/data.json',
  'repo/a/b/NOTES',
  'repo/a/b/p.mdx',
  'home/mine.md',
];

const HARNESSES = {
  claude: {
    names: [
      'CLAUDE.local.md',
      '.claude/CLAUDE.md',
      '.claude/AGENTS.md',
      '.claude/rules/r.md',
      '.claude/rules/q.md',
      '.claude/rules/sub/s.md',
    ],
    global: ['home/.claude/CLAUDE.md', 'home/.claude/rules/u.md'],
    skills: ['.claude/skills', '.agents/skills'],
    configure({ chance, pick }, files) {
      const instructionFiles = pick([
        'claude-md-and-agents-md',
        'claude-md-and-agents-md',
        'claude-md',
        'managed-only',
      ]);
      const excludes = () =>
        chance(0.15) && {
          claudeMdExcludes: [
            pick(['**/a/CLAUDE.md', '**/rules/r.md', '**/docs/**', '{ROOT}/repo/AGENTS.md', '**/*.local.md']),
          ],
        };
      files['home/.claude/settings.json'] = JSON.stringify({
        ...excludes(),
        ...(chance(0.3) && { pluginConfigs: { 'cc-plugin-agents-md@builtin': { options: { instructionFiles } } } }),
      });
      files[`${pick(['repo', 'repo/a/b'])}/.claude/${pick(['settings.json', 'settings.local.json'])}`] = JSON.stringify(
        { ...excludes() },
      );
      if (chance(0.3))
        files['home/.claude.json'] = JSON.stringify({
          projects: {
            [`{ROOT}/${pick(['repo', 'repo', 'repo/a', 'plain/sub'])}`]: { hasClaudeMdExternalIncludesApproved: true },
          },
        });
    },
  },
  codex: {
    names: ['TEAM.md'],
    global: ['home/.codex/AGENTS.md', 'home/.codex/AGENTS.override.md'],
    skills: ['.agents/skills', '.codex/skills', '.claude/skills'],
    configure({ chance, pick }, files, canary) {
      const settings = () =>
        [
          chance(0.3) && `developer_instructions = "${canary()}"`,
          chance(0.3) && `project_doc_max_bytes = ${pick([0, 20, 45, 70, 130])}`,
          chance(0.3) && `project_doc_fallback_filenames = ${pick(['["CLAUDE.md"]', '["TEAM.md", "CLAUDE.md"]'])}`,
          chance(0.15) && `project_root_markers = ${pick(['[]', '[".top"]', '[".top", ".git"]'])}`,
        ].filter(Boolean);
      const trust = () =>
        `[projects."{ROOT}/${pick(['repo', 'repo', 'repo/a', 'repo/a/b', 'plain/sub'])}"]\ntrust_level = "${pick(['trusted', 'trusted', 'untrusted'])}"`;
      files['home/.codex/config.toml'] = [...settings(), ...(chance(0.6) ? [trust()] : [])].join('\n');
      files[`${pick(['repo', 'repo/a', 'repo/a/b', 'plain/sub'])}/.codex/config.toml`] = settings().join('\n');
      files[`${pick(['.', 'plain', 'repo/a'])}/.top`] = '';
    },
  },
  opencode: {
    names: ['CONTEXT.md', 'style.md'],
    global: ['home/.config/opencode/AGENTS.md', 'home/.claude/CLAUDE.md'],
    skills: ['.claude/skills', '.agents/skills', '.opencode/skills'],
    configure({ chance, pick }, files) {
      const patterns = [
        'style.md',
        'docs/*.md',
        'docs/d.md',
        '~/mine.md',
        '{ROOT}/outside/*.md',
        'CLAUDE.md',
        'b/*.md',
        './n.md',
        '../outside/x.md',
        'gone.md',
      ];
      for (const folder of ['home/.config/opencode', '.', 'repo', 'repo/a', 'repo/.opencode', 'repo/a/.opencode'])
        for (const name of ['opencode.json', 'opencode.jsonc'])
          if (chance(0.15))
            files[`${folder}/${name}`] = JSON.stringify({
              $schema: 'https://opencode.ai/config.json',
              instructions: [pick(patterns), pick(patterns)],
            });
    },
  },
  copilot: {
    names: [
      'GEMINI.md',
      '.claude/CLAUDE.md',
      '.claude/rules/r.md',
      '.github/copilot-instructions.md',
      '.github/instructions/i.instructions.md',
    ],
    global: ['home/.copilot/copilot-instructions.md', 'home/.copilot/instructions/u.instructions.md'],
    skills: ['.github/skills', '.agents/skills', '.claude/skills', '.copilot/skills'],
    configure: () => undefined,
  },
  gemini: {
    names: ['GEMINI.md', 'GEMINI.md'],
    global: ['home/.gemini/GEMINI.md', 'home/.gemini/AGENTS.md'],
    skills: ['.gemini/skills', '.agents/skills', '.claude/skills'],
    configure({ chance, pick }, files) {
      if (chance(0.5))
        files[`${pick(['repo', 'repo/a/b'])}/.gemini/settings.json`] = JSON.stringify({
          context: { fileName: pick(['AGENTS.md', ['CLAUDE.md', 'AGENTS.md']]) },
        });
    },
  },
};

export const SPELLINGS = [
  '@%',
  '@%',
  '@%',
  'See @%.',
  'See @%, then',
  '(see @%)',
  '- @%',
  '**@%**',
  '> @%',
  '# @%',
  '@%#part',
  '[@%](u)',
  '`@%`',
  '```\n@%\n```',
  '    @%',
  '<!-- @% -->',
  'me@%',
  '见@%。',
  '@"%"',
  '| @% |',
  '<b>@%</b>',
  '1. x\n   @%',
];
const WRAPPERS = [
  '%',
  '%',
  '%',
  '%\n',
  '%\n',
  '\uFEFF%',
  '---\ntitle: t\n---\n%',
  '---\npaths: ["src/**"]\n---\n%',
  '---\npaths: "**"\n---\n%',
  '<!-- % -->',
  '<!-- note -->\n\n%',
  '一二三四五六七八九十 %',
  '\n\n  %  \n\n',
];
const SKILLS = [
  '---\nname: %\ndescription: d\n---\n',
  '---\nname: %\ndescription: d\n---\n',
  '\uFEFF---\r\nname: %\r\ndescription: d\r\n---\r\n',
  '---\nname: %\ndescription: Ship it: now\n---\n',
  '---\nname: %\n---\nbody',
  '---\ndescription: %\n---\n',
  '# %',
];

/** A tree of instruction files, imports, links, skills and settings, in the form of a loading case. */
export function randomLayout(harness, seed) {
  const [draws] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(999_999))), { seed, numRuns: 1 });
  const chance = (odds) => draws.next().value < odds * 1_000_000;
  const pick = (choices) => choices[draws.next().value % choices.length];
  let count = 0;
  const canary = () => `CANARY_${String(++count).padStart(2, '0')}X`;

  const { names, global, skills, configure } = HARNESSES[harness];
  const density = pick([0.08, 0.15, 0.3]);
  const inFolders = FOLDERS.flatMap((folder) =>
    [...SHARED_NAMES, ...names].map((name) => `${folder}/${name}`.replace(/^\.\//, '')),
  );
  const paths = [
    ...new Set([...inFolders.filter(() => chance(density)), ...[...global, ...EXTRAS].filter(() => chance(0.6))]),
  ];

  function importOf(from) {
    const target = pick(paths);
    const near = relative(dirname(from), target);
    const written = pick([
      near,
      near,
      `./${near}`,
      `{ROOT}/${target}`,
      target.startsWith('home/') ? `~${target.slice(4)}` : near,
    ]);
    return pick(SPELLINGS).replace('%', chance(0.8) ? written.replaceAll(' ', '\\ ') : written);
  }
  const [files, symlinks] = [{}, {}];
  for (const path of paths) {
    const target = chance(0.1) && pick([...paths, 'gone.md']);
    const imports = Array.from({ length: harness === 'claude' ? pick([0, 1, 2, 3]) : 0 }, () => importOf(path));
    const text = pick(WRAPPERS).replace('%', [canary(), ...imports].join('\n\n'));
    if (target && target !== path) symlinks[path] = target;
    else files[path] = chance(0.07) ? pick(['', ' \n']) : chance(0.15) ? text.replaceAll('\n', '\r\n') : text;
  }
  if (harness === 'claude' && chance(0.2))
    symlinks[`${pick(['repo', 'repo/a/b', 'home'])}/.claude/rules/linked`] = pick(['repo/docs', 'outside', 'repo/a/b']);
  for (const root of FOLDERS.flatMap((folder) => skills.map((name) => `${folder}/${name}`)))
    if (chance(0.12))
      files[`${root}/${pick(['', '', 'group/'])}s${count}/SKILL.md`.replace(/^\.\//, '')] = pick(SKILLS).replace(
        '%',
        canary(),
      );
  if (chance(0.2)) {
    const worktree = 'repo/.git/worktrees/a';
    Object.assign(files, {
      'repo/a/.git': `gitdir: {ROOT}/${worktree}\n`,
      [`${worktree}/commondir`]: '../..\n',
      [`${worktree}/gitdir`]: '{ROOT}/repo/a/.git\n',
      [`${worktree}/HEAD`]: 'ref: refs/heads/a\n',
    });
  }
  configure({ chance, pick }, files, canary);
  const env = {};
  ADD_EXTRAS[harness]({ chance, pick, canary }, files, symlinks, env);
  return { harness, name: `seed ${seed}`, files, symlinks, env, cwd: pick(CWDS) };
}
