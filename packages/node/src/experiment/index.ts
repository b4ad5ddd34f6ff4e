export * from './audit.js';
export { JobRunner } from './job-runner.js';
export type { CellJob, RunJob } from './jobs.js';
export * from './run.js';
export { packagesOf } from './software.js';
