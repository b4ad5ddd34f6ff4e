import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { writeAtomically } from '../files.js';

/** Finished cells, a file each. A file is written whole or not at all, so a killed run leaves only good ones. */
export class CellCache {
  private readonly folder: string;
  private readonly fewFiles = pLimit(4);

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Undefined for a cell that is absent or damaged, which then runs again. */
  async read(key: string): Promise<{ result: unknown } | undefined> {
    try {
      const kept = JSON.parse(await this.fewFiles(() => readFile(this.pathOf(key), 'utf8'))) as {
        key: string;
        result: unknown;
      };
      return kept.key === key ? kept : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, result: unknown): Promise<void> {
    return this.fewFiles(writeAtomically, this.pathOf(key), JSON.stringify({ key, result }));
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
