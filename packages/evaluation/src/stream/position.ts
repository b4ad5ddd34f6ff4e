import { combineHashes, hashString, InputError, type KeyedRows } from '@stylome/core';

/** An input that a checkpoint has learned from: known by its first document, and how far it was read. */
export type InputRecord = { readonly first: number; documents: number; digest: number };

function digestOf({ bounds, keys, values, packCount }: KeyedRows, row: number, label = ''): number {
  let digest = hashString(label)[0];
  for (let entry = bounds[row * packCount]; entry < bounds[(row + 1) * packCount]; entry++) {
    digest = combineHashes(digest, keys[2 * entry] ^ (values[entry] * 1024));
  }
  return digest;
}

/** Tells a resumed stream which documents it has had already. Another input is learned from its start. */
export class StreamPosition {
  readonly inputs: InputRecord[];
  /** How many documents were passed over as already learned. */
  skipped = 0;
  private current: InputRecord | undefined;
  private documents = 0;
  private digest = 0;
  private readonly isShuffled: boolean;

  constructor(inputs: readonly InputRecord[] = [], isShuffled = false) {
    this.isShuffled = isShuffled;
    this.inputs = inputs.map((input) => ({ ...input }));
  }

  /** Takes each document in turn, and says whether it is new. */
  advance(rows: KeyedRows, row: number, label: string | undefined): boolean {
    const own = digestOf(rows, row, label);
    const current = (this.current ??= this.recordFor(own));
    this.digest = combineHashes(this.digest, own);
    if (++this.documents > current.documents) {
      current.documents = this.documents;
      current.digest = this.digest;
      return true;
    }
    if (this.documents === current.documents && this.digest !== current.digest) throw this.changed();
    this.skipped++;
    return false;
  }

  /** Call when the input has ended. */
  finish(): void {
    if (this.current && this.documents < this.current.documents) throw this.changed();
  }

  private recordFor(first: number): InputRecord {
    const known = this.inputs.find((input) => input.first === first);
    if (known) return known;
    if (this.isShuffled && this.inputs.length > 0) {
      throw new InputError(
        'This is not the input that the checkpoint has had, and once it is shuffled, its old documents cannot be told from new ones. ' +
          'Start a new checkpoint, or stream only the new documents, with no --order.',
      );
    }
    const record = { first, documents: 0, digest: 0 };
    this.inputs.push(record);
    return record;
  }

  private changed(): InputError {
    return new InputError(
      `This input starts like one from which the checkpoint has taken ${this.current?.documents} documents, and then differs. ` +
        'Give the same input in the same order (new documents may follow), or start a new checkpoint.',
    );
  }
}
