/** A request with tools is a turn of an agent. Any other is for a title or the like. */
const isTurn = (request) => /"(tools|functionDeclarations)":\[\{/.test(request);

/**
 * Makes the stand-in model report other token counts for each request, and add them up.
 * `turns` go to the agent whose prompt has `PARENT`; a subagent and a request for a title get a plain answer.
 */
export function countTokens(home) {
  const turns = [];
  let served = [];
  let number = 0;
  function respond(request) {
    home.script.push(respond);
    const tokens = { input: 1000 + 7 * ++number, cached: 300 + number, output: 20 + 3 * number };
    served.push({ ...tokens, isTurn: isTurn(request) });
    const turn = isTurn(request) && request.includes('PARENT') ? turns.shift() : undefined;
    return { ...(turn ?? { text: 'MOCK_OK' }), tokens };
  }
  home.script.splice(0, Infinity, respond);
  return {
    turns,
    /** What was served since the last call, as a record's `usage`. */
    take({ onlyTurns = false } = {}) {
      const counted = served.filter((one) => one.isTurn || !onlyTurns);
      served = [];
      const sum = (name) => counted.reduce((total, one) => total + one[name], 0);
      return { inputTokens: sum('input'), cachedInputTokens: sum('cached'), outputTokens: sum('output') };
    },
  };
}
