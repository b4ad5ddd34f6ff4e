export { print, printable, printLines, warn } from './output.js';
export * from './program.js';
export * from './progress.js';
export * from './runtime-options.js';
export * from './table.js';
