import { isMap, isNode, isScalar, parseAllDocuments, visit } from 'yaml';
import { lineFinder } from '../files/text';
import { asTable, asText, type Table } from '../files/values';
import { tagKey } from './compose-service';
import { type Position, TaskFileError } from './reader';
import { invalidIfTooDeep } from '../files/yaml-nesting';

export interface ComposeDocument {
  readonly path: string;
  readonly values: Table;
  readonly positionOf: (...keys: (string | number)[]) => Position;
}

export function parseCompose(path: string, text: string): ComposeDocument[] {
  const invalid = (line?: number) => new TaskFileError({ path, line }, 'is not valid YAML', 'correct its syntax');
  return parseAllDocuments(invalidIfTooDeep(text), { merge: true, logLevel: 'error' }).map((document) => {
    const [error] = document.errors;
    const lineAt = lineFinder(text);
    if (error) throw invalid(lineAt(error.pos[0]));
    const lineOf = (node: unknown) => (isNode(node) && node.range ? lineAt(node.range[0]) : undefined);
    const anchors = new Set<string | undefined>();
    visit(document, {
      Alias(_, alias) {
        if (!anchors.has(alias.source)) throw invalid(lineOf(alias));
      },
      Value(_, node) {
        anchors.add(node.anchor);
        // Plain values lose their tags, so each is noted beside its key.
        if (isMap(node))
          for (const { key, value } of [...node.items])
            if (isScalar(key) && isNode(value) && ['!reset', '!override'].includes(value.tag ?? ''))
              node.set(tagKey(asText(key.value)), value.tag);
      },
    });
    try {
      const values = asTable(document.toJS({ maxAliasCount: 10_000 }));
      return { path, values, positionOf: (...keys) => ({ path, line: lineOf(document.getIn(keys, true)) }) };
    } catch {
      throw invalid();
    }
  });
}
