/** Adds plugins, subagents, styles and switches to a random tree. */
export function addExtras(_random, _files, _symlinks) {}
