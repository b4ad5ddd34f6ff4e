import { totalmem } from 'node:os';

/** The machine's memory, or its container's share. */
export function memoryBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
