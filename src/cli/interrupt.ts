import { UserError } from '../engine/errors.ts';

/** The status of a command that Ctrl-C ended, as shells report it. */
export const INTERRUPTED = 130;

export class Interrupted extends UserError {
  constructor(message: string) {
    super('UNAVAILABLE', message);
  }
}

/** Makes Ctrl-C exit, with the clean-up of any exit, unless a step of the command is listening for it. */
export function exitOnInterrupt(): void {
  // Prepended, so that the count below still includes any `once` listener, which is removed as it is called.
  process.prependListener('SIGINT', () => {
    if (process.listenerCount('SIGINT') === 1) process.exit(INTERRUPTED);
  });
}
