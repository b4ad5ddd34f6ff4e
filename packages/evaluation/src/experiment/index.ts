export type * from './results.js';
export * from './schema.js';
