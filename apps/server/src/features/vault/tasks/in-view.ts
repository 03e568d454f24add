import { lineFinder, redact, withTilde } from '@bindery/engine';
import { diagnostic } from '@bindery/schema';
import { type App, featureTextAsInstruction, type ViewContext, type ViewExtension } from '../../../core';
import { readTask } from './read';

export function injectTask(app: Pick<App, 'host' | 'machine'>, { host, request }: ViewContext): ViewExtension[] {
  if (request.task === undefined) return [];
  const { task, text } = readTask(app, request.task);
  const source = withTilde(task.path, host.home);
  const lineOf = lineFinder(text);
  // The briefing is not the file line for line, so the file is screened here, where its lines are known.
  const diagnostics = host.findSecrets(text).map(({ start }) => {
    const line = lineOf(start);
    return diagnostic('secret-found', {
      message: `${source}:${line} seems to hold a secret.`,
      fix: "Replace it with a variable's name.",
      location: { path: task.path, line },
    });
  });
  const rendered = {
    section: 'middle',
    text: redact(task.briefing, host.findSecrets(task.briefing)),
    path: task.path,
    priority: 2,
  } as const;
  return [
    {
      diagnostics,
      offered: [
        featureTextAsInstruction(
          `task/${task.id}`,
          { layer: 'session', source },
          { code: 'task', message: 'the task of this launch' },
          rendered,
        ),
      ],
    },
  ];
}
