import { UserError } from '../engine/errors.ts';
import { INTERRUPTED, Interrupted } from './interrupt.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await createProgram().parseAsync();
} catch (error) {
  const isExpected = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  console.error(isExpected ? `fenlei: ${error.message.replace(/[^\P{Cc}\n]/gu, ' ')}` : error);
  process.exitCode = error instanceof Interrupted ? INTERRUPTED : 1;
}
