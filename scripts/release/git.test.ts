import { pathToFileURL } from 'node:url';
import { beforeAll, test } from 'vitest';
import { ROOT } from '../workspace.js';
import { expectMainJob } from './main-job.js';
import { projectWith } from './project.js';

let project;

beforeAll(async () => {
  // With npm's usual registry, since this way must work with no Stylome package published.
  project = await projectWith([`git+${pathToFileURL(ROOT).href}`], {});
});

test.each(['en', 'ru'])('installed from git, the main job in %s', (language) =>
  expectMainJob(project, language),
);
