import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Document, InputError, messageOf } from '@stylome/core';

const HELD_BYTES = 1 << 23;

/** Documents set aside until all are known, to be read back in any order. All but the last few MB are on disk. */
export class Spool {
  private readonly ends: number[] = [0];
  private readonly held = Buffer.allocUnsafeSlow(HELD_BYTES);
  private written = 0;
  private descriptor: number | undefined;

  get size(): number {
    return this.ends.length - 1;
  }

  add(document: Document): void {
    const json = JSON.stringify(document);
    const length = Buffer.byteLength(json);
    const start = this.ends[this.size];
    if (start - this.written + length > HELD_BYTES) this.write(this.held.subarray(0, start - this.written));
    if (length > HELD_BYTES) this.write(Buffer.from(json));
    else this.held.write(json, start - this.written);
    this.ends.push(start + length);
  }

  get(index: number): Document {
    const [start, end] = [this.ends[index], this.ends[index + 1]];
    if (this.descriptor === undefined || start >= this.written) {
      return JSON.parse(this.held.toString('utf8', start - this.written, end - this.written));
    }
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.descriptor, bytes, 0, bytes.length, start);
    return JSON.parse(bytes.toString());
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private write(bytes: Buffer): void {
    try {
      if (this.descriptor === undefined) {
        const path = join(tmpdir(), `stylome-${randomUUID()}`);
        this.descriptor = openSync(path, 'wx+', 0o600);
        // With no name, the file goes when the process does, however it ends.
        unlinkSync(path);
      }
      writeFileSync(this.descriptor, bytes);
      this.written += bytes.length;
    } catch (error) {
      throw new InputError(
        `Setting this corpus aside needs room in ${tmpdir()} (${messageOf(error)}). Free some, or set TMPDIR to another folder.`,
      );
    }
  }
}
