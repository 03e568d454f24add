// Each case agrees with `make -n` of GNU Make 4.3. It holds a title, the files (the first is read) and all their facts.
export const MAKE_CASES = [
  [
    'a blank line, comment or conditional does not end a recipe',
    {
      Makefile:
        'a:\n\tgo vet\n\n\tgo test\nb:\n\tgo vet\n# then\n\tgo test\nc:\n\tgo vet\nifdef CI\n\tgo test\nendif\nd:\n\n# first\n\t# a remark\n\t@-go test\n',
    },
    ['make a', 'make b', 'make c', 'make d (runs go test)'],
  ],
  [
    'a body with a variable or a prerequisite is left out',
    { Makefile: 'GO := go\na:\n\t$(GO) test\nb: a\n\tgo vet\nc:\n\tgo vet\nc: a\nd: | a\n\tls\ne:\n\techo $@\n' },
    ['make a', 'make b', 'make c', 'make d', 'make e'],
  ],
  [
    'a later recipe replaces an earlier one, unless both have two colons',
    { Makefile: 'a:\n\told\na:\n\tnew\nb::\n\tone\nb::\n\ttwo\nc:\n\tkept\nc:\n' },
    ['make a (runs new)', 'make b', 'make c (runs kept)'],
  ],
  [
    'a command may follow a semicolon, or go on in the next line',
    { Makefile: 'a: ; go vet\nb: ; one\n\ttwo\nc: ## Help: a=b; c\n\tgo test \\\n\t  ./...\nd e &:\n\tboth\n' },
    ['make a (runs go vet)', 'make b', 'make c (runs go test ./...)', 'make d (runs both)', 'make e (runs both)'],
  ],
  [
    'a target is offered only if every branch defines it',
    {
      Makefile:
        'ifeq ($(OS),Windows_NT)\na:\n\twin\nb:\n\twin\nelse\na:\n\tunix\nendif\nifdef X\nc:\n\tx\nelse ifdef Y\nc:\n\ty\nendif\nd:\n\tplain\n',
    },
    ['make a', 'make d (runs plain)'],
  ],
  [
    'what only looks like a rule is no target',
    {
      Makefile:
        'export define HELP\nUsage: make\ndefine INNER\nendef\nnested: no\nendef\nURL = http://x\nV ::= a:b\nexport PATH := /bin:$(PATH)\nexport V\nunexport URL\nvpath %.c a:b\n# gone: \\\nstill: comment\n$(info Note: hello)\nz: V = 1\n%.o: %.c\n\tcc\nexport:\n\tpack\ndb\\:up:\n\tmigrate\n',
    },
    ['make export (runs pack)', 'make db:up (runs migrate)'],
  ],
  [
    'includes are read in place, from the folder where make runs',
    {
      Makefile: 'DIR := mk\na:\n\told\ninclude $(DIR)/one.mk # remark\n-include absent.mk\n  include parts/*.mk\n',
      'mk/one.mk': 'include mk/two.mk\na:\n\tnew\n',
      'mk/two.mk': 'b:\n\ttwo\n',
      'parts/c.mk': 'c:\n\tthree\n',
    },
    ['make a (runs new)', 'make b (runs two)', 'make c (runs three)'],
  ],
  ['a computed rule may add to any target', { Makefile: 'a:\n\tone\nb:\n\ttwo\n$(eval a: b)\n' }, ['make a', 'make b']],
  ['so may a computed name', { Makefile: 'a:\n\tone\nb:\n\ttwo\n$(strip a): b\n' }, ['make a', 'make b']],
  [
    'a name from a plain variable is followed',
    { Makefile: 'ALL = a\na:\n\tone\nb:\n\ttwo\n$(ALL): b\n' },
    ['make a', 'make b (runs two)'],
  ],
  [
    'a target named like a folder runs only if it is phony',
    { Makefile: '.PHONY: docs\ntest:\n\tpytest\ndocs:\n\tmkdocs\n', 'test/a': '', 'docs/a': '' },
    ['make test', 'make docs (runs mkdocs)'],
  ],
  ['another recipe prefix', { Makefile: '.RECIPEPREFIX = >\na:\n> go vet\n' }, ['make a (runs go vet)']],
  ['GNUmakefile is the default', { GNUmakefile: 'a:\n\tgnu\n', Makefile: 'a:\n\tbsd\n' }, ['make a (runs gnu)']],
  [
    'a shadowed file has to be named',
    { Makefile: 'a:\n\tbsd\n', makefile: 'a:\n\tlower\n' },
    ['make -f Makefile a (runs bsd)'],
  ],
];
