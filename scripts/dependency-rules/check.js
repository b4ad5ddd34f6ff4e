// Usage: node scripts/dependency-rules/check.js [WORKSPACE]
import { findBreaches } from './rules.js';

const breaches = findBreaches(process.argv[2]);
for (const breach of breaches) console.error(breach);
if (breaches.length > 0) process.exit(1);
console.log('Every package keeps to the dependency rules.');
