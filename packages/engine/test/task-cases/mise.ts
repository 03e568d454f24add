// Each case agrees with `mise tasks ls --json` of mise 2026.4.3.
const task = (run) => `[tasks.test]\nrun = "${run}"\n`;

export const MISE_CASES = [
  [
    'an alias is found, unless a task has its name',
    { 'mise.toml': '[tasks]\nfmt = ["cargo fmt"]\n[tasks.build]\nalias = ["b", "fmt"]\nrun = "cargo build"\n' },
    ['mise run fmt (runs cargo fmt)', 'mise run build (runs cargo build)', 'mise run b (runs cargo build)'],
  ],
  [
    'a body that is not all that runs is left out, and a hidden task is not offered',
    {
      'mise.toml':
        '[vars]\nv = "1"\n[tasks]\na = {run = "x", depends = ["c"]}\nb = {run = "x", dir = "sub"}\nc = ["x", "y"]\nd = "x {{vars.v}}"\ne = {run = "x", hide = true}\nf = {run = "x", usage = \'arg "<file>"\'}\n',
    },
    ['mise run a', 'mise run b', 'mise run c', 'mise run d', 'mise run f FILE'],
  ],
  [
    'the winning file decides what runs',
    { 'mise.toml': task('shared'), 'mise.local.toml': `${task('mine')}[tasks.own]\nrun = "x"\n` },
    ['mise run test (runs mine)'],
  ],
  ['a hidden file wins', { 'mise.toml': task('plain'), '.mise.toml': task('dot') }, ['mise run test (runs dot)']],
  [
    'a file in .config belongs to the project',
    { '.config/mise/conf.d/b.toml': task('b'), '.config/mise/conf.d/a.toml': task('a') },
    ['mise run test (runs a)'],
  ],
  [
    'scripts are tasks',
    {
      '.config/mise.toml': '[tasks]\nlint = "also"\n',
      'mise-tasks/lint.py': '#!/usr/bin/env python3\n#MISE alias="l"\n',
      '.mise/tasks/db/_default': '#!/bin/sh\n',
      '.mise/tasks/db/seed': '#!/bin/sh\n#USAGE arg "<file>"\n',
      '.mise/tasks/inner': '#!/bin/sh\n# [MISE] hide=true\n',
    },
    ['mise run lint', 'mise run db', 'mise run db:seed FILE', 'mise run l'],
  ],
  ['a script needs no configuration', { 'mise/tasks/test': '#!/bin/sh\n' }, ['mise run test']],
  [
    'includes replace the script folders',
    {
      'mise.toml': '[task_config]\nincludes = ["tasks.toml", "bin"]\n',
      'tasks.toml': 'a = "one"\n',
      'bin/b': '#!/bin/sh\n',
      'mise-tasks/c': '#!/bin/sh\n',
    },
    ['mise run a (runs one)', 'mise run b'],
  ],
  [
    "an environment's file has to be asked for",
    { 'mise.ci.toml': task('ci'), 'mise.local.toml': task('mine') },
    ['mise -E ci run test (runs ci)'],
  ],
  ['so has any other', { 'x.toml': task('x') }, ['MISE_OVERRIDE_CONFIG_FILENAMES=x.toml mise run test (runs x)']],
];
