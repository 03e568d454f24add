import { dirname, isAbsolute, resolve } from 'node:path';
import { expandGlob } from '../files/glob';
import type { Host } from '../host';
import { type MakeLine, makeLines, maskReferences } from './make-lines';
import { MakeVariables } from './make-variables';
import { includeReader, isPosixShell, type Position, TaskFileError } from './reader';

export interface MakeTarget {
  /** The file that first names it. */
  readonly path: string;
  commands: string[];
  /** It has prerequisites, or a conditional decides what it runs. */
  runsMore: boolean;
}

export interface Makefile {
  readonly targets: Map<string, MakeTarget>;
  /** The targets that are written out, and exist whichever way the conditionals go. */
  readonly certain: Set<string>;
  readonly phony: Set<string>;
  /** Something that only make can work out may change any recipe. */
  opaque: boolean;
}

const HARMLESS_CALL = /^\$[({](info|warning|error|shell)\s/;
const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

/** Collects the rules of a makefile and its includes. No conditional is decided: every branch is read. */
export function readMakefile(host: Host, top: string, source: string): Makefile {
  const file: Makefile = { targets: new Map(), certain: new Set(), phony: new Set(), opaque: false };
  const variables = new MakeVariables(host.env);
  const readIncluded = includeReader(host);
  const conditionals: { at: Position; branches: Set<string>[]; hasElse: boolean }[] = [];
  const certainHere = () => conditionals.at(-1)?.branches.at(-1) ?? file.certain;
  const absent: string[] = [];
  let prefix = '\t';
  let rule: { targets: MakeTarget[]; replaces: boolean } | undefined;

  function addCommand(text: string) {
    if (!rule) return;
    for (const target of rule.targets) {
      if (rule.replaces) target.commands = [];
      target.commands.push(text);
      target.runsMore ||= conditionals.length > 0;
    }
    rule.replaces = false;
  }

  function addRule({ at, targets, prerequisites, doubleColon, command }: MakeLine & { kind: 'rule' }) {
    const written = new Set(wordsOf(targets));
    rule = { targets: [], replaces: !doubleColon };
    for (const word of wordsOf(maskReferences(variables.expand(targets)))) {
      const name = word.replaceAll('\\:', ':');
      if (name === '.PHONY' && !conditionals.length)
        for (const phony of wordsOf(variables.expand(prerequisites))) file.phony.add(phony);
      // A computed path, such as $(OUT)/app, is no task's name.
      file.opaque ||= name.includes('$') && !/[/%.]/.test(name);
      if (/^\.|[%$()*]/.test(name)) continue;
      const target = file.targets.get(name) ?? { path: at.path, commands: [], runsMore: false };
      target.runsMore ||= prerequisites !== '';
      file.targets.set(name, target);
      rule.targets.push(target);
      if (written.has(word)) certainHere().add(name);
    }
    if (command !== undefined) addCommand(command);
  }

  function addBranch({ kind, at }: MakeLine) {
    const open = conditionals.at(-1);
    if (!open) throw new TaskFileError(at, 'has an else or endif without a conditional', 'remove it');
    if (kind !== 'endif') {
      open.branches.push(new Set());
      open.hasElse = kind === 'else';
      return;
    }
    conditionals.pop();
    for (const name of open.branches[0] ?? [])
      if (open.hasElse && open.branches.every((branch) => branch.has(name))) certainHere().add(name);
  }

  function include(files: string, at: Position, parents: readonly string[]) {
    // Make looks for every include from the folder where it runs.
    const folder = dirname(top);
    for (const name of wordsOf(maskReferences(variables.expand(files)))) {
      if (name.includes('$')) file.opaque = true;
      else
        for (const path of /[*?[]/.test(name)
          ? expandGlob(host, isAbsolute(name) ? '/' : folder, name).sort()
          : [resolve(folder, name)]) {
          const text = parents.includes(path) ? '' : readIncluded(path, at);
          if (text === undefined) absent.push(name);
          else read(path, text, parents);
        }
    }
  }

  function read(path: string, text: string, parents: readonly string[]) {
    for (const line of makeLines(path, text, (one) => rule !== undefined && one.startsWith(prefix))) {
      if (line.kind === 'command') addCommand(line.text);
      else if (line.kind === 'rule') addRule(line);
      else if (line.kind === 'if') conditionals.push({ at: line.at, branches: [new Set()], hasElse: false });
      else if (line.kind === 'include') {
        rule = undefined;
        include(line.files, line.at, [...parents, path]);
      } else if (line.kind === 'variable') {
        // Only one branch is taken, so a recipe may go on in the next.
        if (!conditionals.length) rule = undefined;
        variables.assign(line.name, line.operator, line.value, conditionals.length > 0);
        if (line.name === '.RECIPEPREFIX') prefix = line.value.trim()[0] ?? '\t';
        file.opaque ||= line.value.includes('$(eval') || (line.name === 'SHELL' && !isPosixShell(line.value));
      } else if (line.kind === 'other') {
        if (!line.text.startsWith('$') && !line.text.includes('$(') && !conditionals.length)
          throw new TaskFileError(line.at, 'has a line that make cannot read', 'start each command with a tab');
        file.opaque ||= !HARMLESS_CALL.test(line.text);
      } else addBranch(line);
    }
    rule = undefined;
  }

  read(top, source, []);
  const [open] = conditionals;
  if (open) throw new TaskFileError(open.at, 'has a conditional that never ends', 'add its endif');
  // Make builds a missing include if it has a rule for it, and then reads it.
  file.opaque ||= absent.some((name) => file.targets.has(name));
  return file;
}
