import {
  type Abstention,
  addDrops,
  type BatchRequest,
  classKey,
  type ExtractedBatch,
  isLabelled,
  LabelIndex,
  lengthAbstention,
  type LivePipeline,
  type Model,
  type OnlineScorer,
  type Prediction,
  TOKENISER_VERSION,
  UNKNOWN_WORDS,
  verdict,
} from '@stylome/core';
import { streamCaution } from '../cautions.js';
import type { DropCounts } from '../dataset.js';
import { chanceLevel } from '../evaluate.js';
import { placeholderCautions } from '../label-cautions.js';
import { assertFewClasses, looksNumeric } from '../targets.js';
import { type InputRecord, StreamPosition } from './position.js';
import { type CurvePoint, type StreamFigures, StreamTally, type TallyState } from './tally.js';

export interface StreamResult extends StreamFigures {
  readonly label: string;
  /** Documents that were predicted and not learned. */
  readonly unlabelled: number;
  /** Documents that the checkpoint had already learned. */
  readonly skipped: number;
  readonly dropped: DropCounts;
  readonly features: number;
  readonly cautions: readonly string[];
}

export interface StreamPrediction extends Prediction {
  /** The document's own label, if it had one. */
  readonly truth?: string;
}

/** What a checkpoint holds besides what is learned. */
export type ModelFrame = Pick<Model, 'spec' | 'label' | 'plugins' | 'profile'>;

export interface SessionOptions {
  readonly seed: number;
  /** Report the prediction for labelled documents too. */
  readonly reportAll?: boolean;
  /** Keep track of the input, so that a checkpoint can be resumed. */
  readonly resumable?: boolean;
  readonly shuffled?: boolean;
}

type SavedStream = { readonly tally: TallyState; readonly inputs: readonly InputRecord[] };

const UNTRAINED: Abstention = { cause: 'confidence', reason: 'the stream has not yet shown two classes' };

/** Test-then-train: each labelled document is predicted, scored and then learned. */
export class StreamSession {
  /** What each batch must carry. */
  readonly request: BatchRequest;
  /** The documents that this session has predicted, labelled or not. */
  taken = 0;
  private readonly frame: ModelFrame;
  private readonly pipeline: LivePipeline;
  private readonly options: SessionOptions;
  private readonly classes: LabelIndex;
  private readonly tally: StreamTally;
  private readonly position: StreamPosition;
  private readonly capacities: readonly number[];
  private readonly dropped: Record<string, number> = {};
  private unlabelled = 0;

  /** `frame` is a checkpoint when the pipeline was restored from one. */
  constructor(frame: ModelFrame & Partial<Model>, pipeline: LivePipeline, options: SessionOptions) {
    const { spec, label, plugins, profile } = frame;
    const saved = frame.stream as SavedStream | undefined;
    this.frame = { spec, label, plugins, profile };
    this.pipeline = pipeline;
    this.options = options;
    this.request = { fields: ['id', 'author', label] };
    this.classes = new LabelIndex(frame.classes, classKey);
    this.tally = new StreamTally(saved?.tally);
    this.position = new StreamPosition(saved?.inputs, options.shuffled);
    const capacity = spec.vocabulary.capacity + pipeline.space.names.length;
    this.capacities = pipeline.extractor.packs.map(({ minCount }) => (minCount > 0 ? 0 : capacity));
  }

  /** Returns the predictions to report. */
  take({ rows, fields: [ids, authors, labels], words, dropped }: ExtractedBatch): StreamPrediction[] {
    const { space, transforms } = this.pipeline;
    const scorer = this.pipeline.scorer as OnlineScorer;
    const reported: StreamPrediction[] = [];
    addDrops(this.dropped, dropped);
    for (let row = 0; row < rows.rowCount; row++) {
      const label = labels[row];
      if (this.options.resumable && !this.position.advance(rows, row, label)) continue;
      this.taken++;
      const learns = isLabelled(label);
      const vector = space.vector(rows, row, learns ? this.capacities : undefined);
      for (const transform of transforms) {
        if (learns) transform.observe?.(vector);
        transform.apply(vector);
      }
      const scores = scorer.score(vector).slice(0, this.classes.names.length);
      if (!learns || this.options.reportAll) {
        const unknown =
          this.classes.names.length < 2 ? UNTRAINED : vector.end === 0 ? UNKNOWN_WORDS : undefined;
        const abstention = lengthAbstention(words[row]) ?? unknown;
        const scored = { id: ids[row] ?? '', author: authors[row], scores, words: words[row], abstention };
        reported.push({
          ...verdict({ classes: this.classes.names, calibration: null }, scored),
          truth: label,
        });
      }
      if (!learns) {
        this.unlabelled++;
        continue;
      }
      const truth = this.classes.idOf(label);
      assertFewClasses(this.classes.names, this.frame.label);
      this.tally.add(truth, scores, authors[row]);
      scorer.learn(vector, truth, 1);
    }
    return reported;
  }

  /** Call when the input has ended, and not after an interruption. */
  finish(): void {
    this.position.finish();
  }

  progress(): CurvePoint {
    return this.tally.progress();
  }

  /** Needs one labelled document or more. */
  result(): StreamResult {
    const figures = this.tally.figures(this.classes.names, this.options.seed);
    const features = this.pipeline.space.table.size;
    const cautions = [
      streamCaution(figures.authors !== null),
      ...placeholderCautions(this.frame.label, this.classes.names),
      ...(features >= Math.max(1, ...this.capacities) && this.capacities.some(Boolean)
        ? [
            `The vocabulary is full at ${features} features, and later ones were ignored. Raise it with --set vocabulary.capacity=N.`,
          ]
        : []),
    ];
    if (looksNumeric(this.classes.names))
      cautions.push(
        `A stream takes each value of "${this.frame.label}" as a class. To predict a number, use "stylome train".`,
      );
    if (this.position.inputs.length > 1 && this.position.skipped === 0)
      cautions.push(
        'This input, or its order, is new to the checkpoint, so all of it was learned. The figures include the earlier inputs.',
      );
    const { unlabelled, dropped } = this;
    return {
      label: this.frame.label,
      ...figures,
      unlabelled,
      skipped: this.position.skipped,
      dropped,
      features,
      cautions,
    };
  }

  /** A model that predicts, and from which the stream can go on. Encode it before the next batch. */
  checkpoint(): Model {
    const { space, transforms, scorer } = this.pipeline;
    const figures = this.tally.figures(this.classes.names, this.options.seed);
    const measured = figures.firstDocuments ?? figures;
    const interval = measured.intervals.balancedAccuracy;
    const protocol = `test-then-train, ${figures.firstDocuments ? "each author's first document" : 'authors unknown'}`;
    const baseline = chanceLevel(measured);
    return {
      ...this.frame,
      classes: this.classes.names,
      tokeniserVersion: TOKENISER_VERSION,
      ...space.saved(),
      transforms: transforms.map((transform) => transform.state()),
      learner: scorer.state(),
      calibration: null,
      card: {
        documents: figures.documents,
        authors: figures.authors,
        classSizes: figures.classes.map(({ support }) => support),
        results: [
          { protocol, metric: 'balancedAccuracy', value: measured.balancedAccuracy, interval, baseline },
        ],
        beatsChance: interval[0] > baseline,
      },
      stream: { tally: this.tally.state(), inputs: this.position.inputs } satisfies SavedStream,
    };
  }
}
