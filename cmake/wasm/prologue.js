// Whoever starts a program says how its threads are started, and lends each a system.
var Worker = Module['Worker'];
var systemOfThread = () => (Module['system'] ||= globalThis['shadekilnSystem'] || require('./thread.js').system);
