export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'NOT_TRAINED'
  | 'STALE_TREE'
  | 'LIMIT_EXCEEDED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'OVERLOADED'
  | 'UNAVAILABLE';

export type InputPath = readonly (string | number)[];

/** A failure whose message is meant for the caller: it names the cause and says what to do. */
export class UserError extends Error {
  readonly code: ErrorCode;
  /** Where the offending value is among the arguments, such as `['documents', 3, 'text']`. */
  readonly inputPath: InputPath | undefined;

  constructor(code: ErrorCode, message: string, inputPath?: InputPath) {
    super(message);
    this.code = code;
    this.inputPath = inputPath;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
