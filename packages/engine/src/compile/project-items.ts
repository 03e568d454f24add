import { sortedEntries } from '../files/values';
import type { CandidateOf } from '../resolve/candidate';
import { lookUpTask } from '../tasks/task';
import { bullet, type Compiler, omit, omitUnreadable } from './contribution';

export const compileBinding: Compiler<CandidateOf<'binding'>> = ({ id, value: { resource, note } }) => ({
  inclusion: 'always',
  passage: { section: 'roles', text: bullet(`${id} is ${resource}${note ? `. ${note}` : ''}`) },
});

export const compileFact: Compiler<CandidateOf<'fact'>> = ({ key, id, value }, _, context) => {
  const passage = (text: string) => ({ section: 'facts', text: bullet(`${id}: ${text}`) }) as const;
  if (typeof value === 'string') return { inclusion: 'always', passage: passage(value) };
  const task = lookUpTask(context.host, context.root, value.task, context.cwd);
  const { path } = task;
  if ('failure' in task) return omitUnreadable(context, key, path, task.failure);
  if ('wanted' in task) return { ...omit('task-missing', `${value.task} is not defined`), path };
  const text = context.report.screen(task.text, { path, item: key, firstLine: task.line });
  const remark = `read from ${value.task}${task.withheld ? ', without a part that seems to hold a secret' : ''}`;
  return { inclusion: 'always', path, fromFile: true, remark, passage: passage(text) };
};

export const compileNote: Compiler<CandidateOf<'note'>> = ({ id, value }) => ({
  inclusion: 'always',
  passage: { section: 'notes', text: bullet(value), priority: -Number(id) },
});

export const compileVariable: Compiler<CandidateOf<'env'>> = ({ value }) => ({ inclusion: 'always', variable: value });

export const compileResource: Compiler<CandidateOf<'resource'>> = ({ id, value: resource }, { verdict }) => {
  const { name, type, purpose, status, endpoint, ssh, credential, lastVerified } = resource;
  const title = [id, [name === id ? '' : name, type].filter(Boolean).join(', ')].filter(Boolean).join(': ');
  const lines = [
    status && `Status now: ${status}`,
    endpoint && `Endpoint: ${endpoint}`,
    ssh && `SSH alias: ${ssh}`,
    credential &&
      (credential.provider === 'env'
        ? `Credential: in the variable ${credential.ref}`
        : `Credential: held by ${credential.provider}`),
    ...sortedEntries(resource.facts).map(([fact, value]) => `${fact}: ${value}`),
    lastVerified ? `Last verified: ${lastVerified}` : 'Never verified',
  ];
  const text = [`### ${title}`, purpose?.trim(), ...lines.map((line) => line && bullet(line))]
    .filter(Boolean)
    .join('\n');
  return verdict === 'deferred'
    ? { inclusion: 'on-demand', passage: { section: 'pointers', text: bullet(`Details of ${id}`), attachment: text } }
    : { inclusion: 'always', passage: { section: 'resources', text } };
};
