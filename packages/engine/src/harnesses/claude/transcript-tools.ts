// What Claude Code's tool calls used, read and changed.
import { asString, asTable, type Table } from '../../files/values';
import { fileFact, type FoundFact, readsInCommand, serverOfTool, useOf } from '../../usage/facts';
import type { TranscriptState } from '../transcript-format';

const WRITING_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
const MAX_PENDING_WRITES = 100;

export function factsOfCall(block: Table, { cwd, notes }: TranscriptState, request: string): FoundFact[] {
  const name = asString(block.name) ?? '';
  const id = `${request}:${asString(block.id)}`;
  const input = asTable(block.input);
  if (name === 'Skill') return useOf(id, 'skill', asString(input.skill)?.replace(/^\//, ''));
  if (name === 'Agent' || name === 'Task') return useOf(id, 'subagent', input.subagent_type ?? 'general-purpose');
  if (name === 'ReadMcpResourceTool') return useOf(id, 'server', input.server);
  if (name === 'Read' || name === 'Grep') return fileFact(id, 'read', input.file_path ?? input.path, cwd);
  if (name === 'Bash') return readsInCommand(id, input.command, cwd);
  if (WRITING_TOOLS.includes(name)) {
    const pending = Object.entries(asTable(notes.writes)).slice(-MAX_PENDING_WRITES);
    const path = asString(input.file_path ?? input.notebook_path);
    notes.writes = Object.fromEntries([...pending, [`#${asString(block.id)}`, path]]);
  }
  return useOf(id, 'server', serverOfTool(name));
}

/** A write counts once it has succeeded. */
export function factsOfResult(block: Table, { cwd, notes }: TranscriptState, row: string): FoundFact[] {
  const writes = asTable(notes.writes);
  const call = `#${asString(block.tool_use_id)}`;
  const path = writes[call];
  delete writes[call];
  return block.is_error ? [] : fileFact(row, 'change', path, cwd);
}
