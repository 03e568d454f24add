// Each case agrees with `just --dump` and `just --dry-run` of just 1.48.1, on Linux.
export const JUST_CASES = [
  [
    'a blank line or comment does not end a recipe',
    {
      justfile:
        'a:\n  go vet\n\n  go test\nb:\n  go vet\n  # then\n  go test\nc:\n  # why\n\n  @go test \\\n    ./...\n',
    },
    ['just a', 'just b', 'just c (runs go test ./...)'],
  ],
  [
    "only this system's variant counts",
    {
      justfile:
        '[windows]\na:\n  win\n[unix]\na:\n  unix\n[macos]\nb:\n  mac\n[group("x, windows"), linux]\n[macos]\nc:\n  both\n',
    },
    ['just a (runs unix)', 'just c (runs both)'],
  ],
  [
    'required arguments are shown',
    {
      justfile:
        'v := "1"\nbuild target:\n  cc {{target}}\n@b $out-dir mode=v n=(v + "x:y") *rest:\n  ls\nc +files:\n  ls\nd os=os():\n  ls\n[arg("to", long="target")]\n[arg("n", short="n")]\ne to n:\n  ls\nalias x := build\n',
    },
    [
      'just build TARGET',
      'just b OUT_DIR (runs ls)',
      'just c FILES... (runs ls)',
      'just d (runs ls)',
      'just e --target TO -n N (runs ls)',
      'just x TARGET',
    ],
  ],
  [
    'private recipes and the text of strings are not offered',
    {
      justfile: `help := '''\nUsage:\n  it's easy\n'''\nb := "\nOptions: \\"\n"\nc := if b == "" {\n"x"\n} else { "y" }\n_a:\n  x\n[private]\nhidden:\n  x\n# don't: no\nshown: # it's: fine\n  echo it's\\'\n[private]\nalias s := shown\nalias h := hidden\n`,
    },
    ["just shown (runs echo it's\\')", 'just h (runs x)'],
  ],
  [
    'a body that is not all that runs is left out',
    {
      justfile:
        'a: c\n  x\nb: && c\n  x\nc:\n  #!/usr/bin/env python3\n  print(1)\n[working-directory: "sub"]\nd:\n  x\n[script("python3")]\ne:\n  print(1)\n',
    },
    ['just a', 'just b', 'just c', 'just d', 'just e'],
  ],
  ['another language is no command', { justfile: 'set shell := ["node", "-e"]\na:\n  run()\n' }, ['just a']],
  [
    'modules, nested imports and continued headers',
    {
      justfile:
        "mod db\nmod web\nmod? absent\nmod ops 'tools/o.just'\nimport 'just/one.just'\nimport? 'none.just'\nlong a \\\n  b:\n  ls\nalias up := db::up\n",
      'db.just': 'up:\n  migrate\n_down:\n  x\n',
      'web/Justfile': 'mod css\ndev port:\n  vite\n',
      'web/css/mod.just': 'min:\n  x\n',
      'tools/o.just': 'ship:\n  x\n',
      'just/one.just': "import 'my two.just'\none:\n  first\n",
      'just/my two.just': 'two:\n  second\n',
    },
    [
      'just long A B (runs ls)',
      'just one (runs first)',
      'just two (runs second)',
      'just up (runs migrate)',
      'just db::up (runs migrate)',
      'just web::dev PORT',
      'just web::css::min',
      'just ops::ship',
    ],
  ],
  [
    'of duplicates, the shallowest wins, then the last in a file, then the first import',
    {
      justfile: "set allow-duplicate-recipes\na:\n  old\na:\n  new\nimport 'x.just'\nimport 'y.just'\n",
      'x.just': 'a:\n  deep\nb:\n  x\n',
      'y.just': 'b:\n  y\n',
    },
    ['just a (runs new)', 'just b (runs x)'],
  ],
  [
    'a keyword may name a recipe',
    { '.JUSTFILE': 'set:\n  a\nimport x:\n  b\nmod:\n  c\nexport A := "b"\nunexport B\n' },
    ['just set (runs a)', 'just import X (runs b)', 'just mod (runs c)'],
  ],
  ['another file has to be named', { 'ci.just': 'a:\n  x\n' }, ['just -f ci.just a (runs x)']],
];
