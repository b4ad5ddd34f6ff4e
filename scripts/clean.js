// Neither tsc nor turbo's cache removes the output of a source file that is gone.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { listPackages } from './workspace.js';

for (const { folder } of listPackages()) rmSync(join(folder, 'dist'), { recursive: true, force: true });
