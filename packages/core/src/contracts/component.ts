import type { ZodType } from 'zod';

/** What every pack, transform, learner, reader, language and preset has. */
export interface Component {
  readonly id: string;
  /** One line, shown by `stylome plugins list`. */
  readonly description: string;
}

export interface Configurable<Options> extends Component {
  /** A strict object schema with defaults. Help, validation and the reference come from it. */
  readonly options?: ZodType<Options>;
}

/** What a model file can hold: JSON values with finite numbers, and typed arrays. */
export type State =
  | null
  | boolean
  | number
  | string
  | Uint8Array
  | Int32Array
  | Float32Array
  | Float64Array
  | readonly State[]
  | { readonly [key: string]: State | undefined };
