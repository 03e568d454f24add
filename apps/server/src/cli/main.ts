// Each way in loads only what it needs.
const [name, ...args] = process.argv.slice(2);

async function start(): Promise<void> {
  // The shims and the hook call these two. A harness's arguments are not for Bindery's own parser.
  if (name === '__shim') return (await import('./shim')).launchFromShimCommand(args);
  if (name === '__hook') return (await import('./session-hook')).answerSessionHookCommand(args);
  if (name === '__request') return (await import('../http/answer-forwarded')).answerForwardedRequests();
  if ((name === 'explain' || name === 'why') && (await (await import('./print-kept')).printCachedOutput())) return;
  (await import('./run-command')).parseAndRunCommand(name);
}

void start();
