// A pack with no features, which causes the fault named in FAULT at the document named in AT.
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const { FAULT, AT } = process.env;

function signal(name) {
  process.kill(process.pid, name);
}

function killAroundRename(renames) {
  const { rename } = files;
  files.rename = async (...paths) => {
    if (renames) await rename(...paths);
    signal('SIGKILL');
  };
  syncBuiltinESMExports();
}

const FAULTS = {
  kill: () => signal('SIGKILL'),
  'kill-before-rename': () => killAroundRename(false),
  'kill-after-rename': () => killAroundRename(true),
  interrupt: () => signal('SIGINT'),
  'interrupt-while-busy'() {
    signal('SIGINT');
    for (;;);
  },
  exit: () => process.exit(0),
  throw() {
    throw new Error('invented fault');
  },
};

if (AT === 'import' && !isMainThread) FAULTS[FAULT]();

// Each document seems to take a millisecond, so that checkpoints fall due with no waiting.
let documents = 0;
const now = performance.now.bind(performance);
performance.now = () => now() + documents;

function extract({ document }) {
  documents++;
  if (document.id === AT) FAULTS[FAULT]();
}

export default {
  name: 'stylome-faulty',
  contract: 1,
  packs: [{ id: 'faulty', description: 'Causes faults', version: 1, load: () => ({ extract }) }],
};
