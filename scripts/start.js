// `npm start` runs the demo, and `npm start -- ARGS` runs `stylome ARGS` in the folder where it was typed.
import './setup.js';

if (process.argv.length === 2) process.argv.push('demo');
process.chdir(process.env.INIT_CWD ?? '.');
await import('../apps/cli/dist/main.js');
