import type { Tracer } from './row-writer.js';

export type Span = readonly [start: number, end: number];

/** What packs say of a document's features while tracing, by each one's place among the wanted entries. */
export class TraceNotes {
  readonly names: (string | undefined)[] = [];
  readonly spans: (Span[] | undefined)[] = [];
  private readonly toOriginal: (offset: number) => number;
  /** By entry: its place, or −1. Undefined when all are wanted. */
  private readonly places: Int32Array | undefined;

  constructor(toOriginal: (offset: number) => number, wanted?: readonly number[]) {
    this.toOriginal = toOriginal;
    if (!wanted) return;
    this.places = new Int32Array((wanted.at(-1) ?? -1) + 1).fill(-1);
    for (const [place, entry] of wanted.entries()) this.places[entry] = place;
  }

  readonly take: Tracer = (entry, name, start, end) => {
    const { places, toOriginal } = this;
    const place = !places ? entry : entry < places.length ? places[entry] : -1;
    if (place < 0) return;
    this.names[place] ??= typeof name === 'function' ? name() : name;
    if (start !== undefined && end !== undefined)
      (this.spans[place] ??= []).push([toOriginal(start), toOriginal(end)]);
  };
}
