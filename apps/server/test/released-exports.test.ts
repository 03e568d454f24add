import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import released from './fixtures/released-exports.json';

/** Types too, which an import at run time would not show. */
function exportsOf(name) {
  const path = join(import.meta.dirname, `../../../packages/${name}/src/index.ts`);
  const options = {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    types: [],
    noLib: true,
  };
  const program = ts.createProgram([path], options);
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))).map((one) => one.name);
}

test.each(Object.entries(released))('the %s still exports every released name', (name, names) => {
  const now = exportsOf(name);
  expect(names.filter((one) => !now.includes(one))).toEqual([]);
});

test.runIf(process.env.KEEP_RELEASE)("keep this release's names", () => {
  const names = Object.fromEntries(Object.keys(released).map((name) => [name, exportsOf(name).sort()]));
  expect(names.engine).toEqual(expect.arrayContaining(released.engine));
  writeFileSync(join(import.meta.dirname, 'fixtures/released-exports.json'), `${JSON.stringify(names, null, 2)}\n`);
});
