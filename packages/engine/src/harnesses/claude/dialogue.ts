// Claude Code's stream-json protocol, in which it asks for permission with a control_request.
import { asTable, asText, type Table } from '../../files/values';
import type { DialogueStep, LineDialogue } from '../dialogue';
import type { Progress, Run } from '../harness';
import { readEvent } from './events';
import { questionOf } from './permission-question';

const controlResponse = (request: Table, response: Table) => ({
  type: 'control_response',
  response: { request_id: request.request_id, ...response },
});

export function startDialogue(run: Run): LineDialogue {
  // A subagent in the background may ask after the main agent's turn has ended.
  const runningAgents = new Set<unknown>();

  function readRequest(event: Table, progress: Progress): DialogueStep {
    const request = asTable(event.request);
    if (request.subtype !== 'can_use_tool')
      return { send: [controlResponse(event, { subtype: 'error', error: 'Bindery cannot answer this request.' })] };
    (progress.judgedCalls ??= new Set()).add(request.tool_use_id);
    return {
      ask: {
        key: asText(event.request_id),
        question: questionOf(run, request),
        answer: (verdict) => [
          controlResponse(event, {
            subtype: 'success',
            response: verdict.allowed
              ? { behavior: 'allow', updatedInput: request.input }
              : { behavior: 'deny', message: verdict.message },
          }),
        ],
      },
    };
  }

  return {
    protocol: 'lines',
    open: (prompt) => [{ type: 'user', message: { role: 'user', content: prompt } }],
    read(message, progress) {
      const event = asTable(message);
      if (event.type === 'control_request') return readRequest(event, progress);
      if (event.type === 'control_cancel_request') return { withdrawn: asText(event.request_id) };
      if (event.subtype === 'init' || event.type === 'result') progress.turnStarted = true;
      if (event.subtype === 'task_started' && event.task_type !== 'local_bash') runningAgents.add(event.task_id);
      if (event.subtype === 'task_notification') runningAgents.delete(event.task_id);
      return {
        outputs: readEvent(event, progress, ''),
        isOver: event.type === 'result' && !runningAgents.size,
      };
    },
  };
}
