const TEST_RUNNER =
  /\b(?:(npm|pnpm|yarn|bun|deno|make|just|mise|cargo|go|mvn|gradle|dotnet|mix|swift|rake)(?: run)? test(?![\w:-])|(pytest|vitest|jest|mocha|rspec|tox|nox|phpunit|unittest|ctest)(?![\w.-]\w))/g;

/** The test commands that a text names, each by its program. */
export const runnersIn = (text: string) => [...text.matchAll(TEST_RUNNER)].map(([, tool, runner]) => tool ?? runner);
