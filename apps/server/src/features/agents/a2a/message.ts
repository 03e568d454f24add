import type { SendMessageRequest } from '@a2a-js/sdk';
import {
  ContentTypeNotSupportedError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import { FilledText, Id } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type App, NEVER_GUESS_PROJECT, type ProjectOrFolderRequest, resolveProject } from '../../../core';
import { documentWithoutLineNumbers } from '../../../sources/document';
import { validateDocument } from '../../../sources/validate';
import type { AgentCall } from '../call';
import { latestCallInConversation } from '../store';

/** What the URL names. */
export interface AgentEndpoint {
  readonly profile: string;
  readonly where: ProjectOrFolderRequest;
}

export const NO_PUSH_NOTIFICATIONS = 'Bindery contacts no host. Stream the task, or ask for it with GetTask.';

/** Clients put their own keys in the metadata too, and those are passed over. */
const Metadata = z.object({ project: Id.optional(), cwd: FilledText.optional() });

const ifNamed = (where: ProjectOrFolderRequest) => ((where.project ?? where.cwd) === undefined ? undefined : where);

export function agentCallFromA2aMessage(
  app: App,
  { profile, where }: AgentEndpoint,
  { message, metadata, configuration }: SendMessageRequest,
): AgentCall {
  if (configuration?.taskPushNotificationConfig) throw new PushNotificationNotSupportedError(NO_PUSH_NOTIFICATIONS);
  if (!message?.parts.length) throw new RequestMalformedError('There is no prompt. Send a message with a text part.');
  if (message.taskId)
    throw new UnsupportedOperationError('A task takes one message. To go on, send its contextId without a taskId.');
  const texts = message.parts.map(({ content }) => {
    if (content?.$case === 'text') return content.value;
    throw new ContentTypeNotSupportedError('Only text parts are taken. Name a file of the project by its path.');
  });

  const past = message.contextId ? latestCallInConversation(app.db, profile, message.contextId) : undefined;
  if (message.contextId && !past)
    throw new RequestMalformedError(`${profile} has no conversation with this contextId. Leave it out to start one.`);
  const given = validateDocument(Metadata, documentWithoutLineNumbers({ ...metadata, ...message.metadata }));
  const earlier =
    past && (past.project === null ? { cwd: past.details?.askedIn ?? past.cwd } : { project: past.project });
  const named = ifNamed(where) ?? ifNamed(given) ?? earlier;
  if (!named)
    throw new RequestMalformedError(
      "No project is named. Put project or cwd in the message's metadata, or in the URL's query.",
    );
  return {
    profile,
    place: resolveProject(app, named, NEVER_GUESS_PROJECT),
    prompt: texts.join('\n\n'),
    resume: past?.id,
    caller: { via: 'a2a', root: randomUUID(), depth: 1 },
  };
}
