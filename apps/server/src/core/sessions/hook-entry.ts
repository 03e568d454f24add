// Adds Bindery's hook to the text of a settings file, and takes it out, without touching any other character.
import { isSessionHook } from '@bindery/engine';
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';

const PATH = ['hooks', 'SessionStart'];

const splice = (text: string, from: number, to: number, added = '') => text.slice(0, from) + added + text.slice(to);
const endOf = ({ offset, length }: Node) => offset + length;

/** A BOM becomes a space, so that offsets stay true. */
const treeOf = (text: string) => parseTree(text.replace(/^\uFEFF/, ' '));

const childrenAt = (node: Node | undefined, path: string[]) => {
  const found = node && findNodeAtLocation(node, path);
  return found?.type === 'array' ? (found.children ?? []) : [];
};

/** Writes `member` last in a list or a map, laid out as the file is. */
function append(text: string, container: Node, name: string | undefined, value: unknown): string {
  const last = container.children?.at(-1);
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const isOneLine = last !== undefined || container.parent ? !text.trim().includes('\n') : false;
  const step = isOneLine ? '' : (/^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ');
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))?.[0] ?? '';
  const newLine = isOneLine ? '' : lineBreak + outer + step;
  const member = `${name ? `"${name}":${step && ' '}` : ''}${JSON.stringify(value, null, step)}`.replaceAll(
    '\n',
    newLine,
  );
  if (last) return splice(text, endOf(last), endOf(last), `,${newLine}${member}`);
  return splice(
    text,
    container.offset + 1,
    endOf(container) - 1,
    newLine + member + (isOneLine ? '' : lineBreak + outer),
  );
}

/**
 * The hook goes last, since Codex keeps its trust in a hook by its place. The text must be a JSON map, or empty.
 * Undefined if something else stands where the hooks belong.
 */
export function addHookToSettings(given: string, command: string): string | undefined {
  const text = given.trim() ? given : `${given}{}\n`;
  const root = treeOf(text);
  const group = { hooks: [{ type: 'command', command }] };
  const [hooks, groups] = [PATH.slice(0, 1), PATH].map((path) => root && findNodeAtLocation(root, path));
  if (groups) return groups.type === 'array' ? append(text, groups, undefined, group) : undefined;
  if (hooks) return hooks.type === 'object' ? append(text, hooks, 'SessionStart', [group]) : undefined;
  return root && append(text, root, 'hooks', { SessionStart: [group] });
}

const commandOf = (hook: Node): unknown => findNodeAtLocation(hook, ['command'])?.value;

const findHook = (text: string) =>
  childrenAt(treeOf(text), PATH)
    .flatMap((group) => childrenAt(group, ['hooks']))
    .find((hook) => isSessionHook(commandOf(hook)));

export function installedHookCommand(text: string): string | undefined {
  const hook = findHook(text);
  return hook && String(commandOf(hook));
}

/** A list or a map that held nothing else goes with it. */
function without(text: string, node: Node): string {
  const { parent } = node;
  if (!parent) return splice(text, node.offset + 1, endOf(node) - 1);
  const siblings = parent.children ?? [];
  const isGroupsList = node.type === 'property' && parent.parent?.type === 'array';
  if (parent.type === 'property' || siblings.length === 1 || isGroupsList) return without(text, parent);
  const index = siblings.indexOf(node);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  return before ? splice(text, endOf(before), endOf(node)) : splice(text, node.offset, after?.offset ?? endOf(node));
}

export function removeHookFromSettings(text: string): string {
  const hook = findHook(text);
  return hook ? removeHookFromSettings(without(text, hook)) : text;
}
