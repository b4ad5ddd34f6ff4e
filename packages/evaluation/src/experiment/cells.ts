import type { PipelineSpec } from '@stylome/core';
import { authorMarkers } from '../audit/markers.js';
import { histograms } from './histograms.js';
import { topFeatures } from './top-features.js';
import { transfer } from './transfer.js';
import { countSplits, score, sweep } from './trials.js';
import type { Workbench } from './workbench.js';

const KINDS = { score, sweep, countSplits, transfer, topFeatures, histograms, authorMarkers };

export type CellKind = keyof typeof KINDS;
export type CellWork<Kind extends CellKind> = Parameters<(typeof KINDS)[Kind]>[0];
export type CellResult<Kind extends CellKind> = Awaited<ReturnType<(typeof KINDS)[Kind]>>;

/** A piece of an experiment that is cached and queued whole. It and its result are JSON. */
export interface Cell {
  readonly kind: CellKind;
  readonly work: { readonly spec: PipelineSpec };
}

export function runCell({ kind, work }: Cell, bench: Workbench): Promise<unknown> {
  return KINDS[kind](work as never, bench);
}
