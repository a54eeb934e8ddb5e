export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'NOT_TRAINED'
  | 'STALE_TREE'
  | 'CONFLICT'
  | 'LIMIT_EXCEEDED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'OVERLOADED'
  | 'UNAVAILABLE';

export type InputPath = readonly (string | number)[];

/** A message's cause and the values in it, so that a client can word it in its own language. */
export interface Why {
  reason: Uppercase<string>;
  [value: string]: string | number | boolean | readonly string[] | undefined;
}

/** A failure whose message is meant for the caller: it names the cause and says what to do. */
export class UserError extends Error {
  readonly code: ErrorCode;
  /** Where the offending value is among the arguments, such as `['documents', 3, 'text']`. */
  readonly inputPath: InputPath | undefined;
  readonly why: Why | undefined;

  constructor(code: ErrorCode, message: string, inputPath?: InputPath, why?: Why) {
    super(message);
    this.code = code;
    this.inputPath = inputPath;
    this.why = why;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
