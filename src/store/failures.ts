import { messageOf, UserError } from '../engine/errors.ts';

/** A state of the database that is for its operator to mend. */
export interface Cause {
  /** A few words, for /readyz. */
  status: string;
  message: string;
}

export const DISK_FULL: Cause = {
  status: 'disk full',
  message: 'The disk is full. Free some space and try again: nothing that was acknowledged is lost.',
};
export const READ_ONLY: Cause = {
  status: 'read-only database',
  message: 'The database is read-only. Point DATABASE_URL at the primary, or turn off default_transaction_read_only.',
};
export const UNREACHABLE: Cause = {
  status: 'no database',
  message: 'The database cannot be reached. Try again shortly: repeating a write counts nothing twice.',
};

const OUTAGE_CODES =
  /^(P10(01|02|08|17)|P2024|P2037|08...|57P0.|53300|3D000|E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH))$/;
const OUTAGE_MESSAGES =
  /Connection terminated|not queryable|trying to connect|reach database|closed the connection|terminating connection|database system is|after calling end on the pool|embedded database has stopped/;
const NO_SPACE_CODES = ['53100', 'ENOSPC', 'EDQUOT'];

interface DriverError {
  code?: string;
  cause?: { originalCode?: string; originalMessage?: string };
  meta?: { driverAdapterError?: DriverError };
}

/** The driver's own code and message, from under whatever Prisma has wrapped them in. */
function unwrap(error: unknown): { code: string; message: string } {
  const outer = (error ?? {}) as DriverError;
  const { cause } = outer.meta?.driverAdapterError ?? outer;
  return { code: String(cause?.originalCode ?? outer.code), message: cause?.originalMessage ?? messageOf(error) };
}

/** Whether an error means that the database cannot be reached just now. */
export function isOutage(error: unknown): boolean {
  if (error instanceof UserError) return false;
  const { code, message } = unwrap(error);
  return OUTAGE_CODES.test(code) || OUTAGE_MESSAGES.test(message);
}

/** Undefined if the error is not down to the state of the database. */
export function causeOf(error: unknown): Cause | undefined {
  const { code, message } = unwrap(error);
  if (NO_SPACE_CODES.includes(code)) return DISK_FULL;
  if (code === '25006') return READ_ONLY;
  if (code === '42501') {
    return {
      status: 'missing database right',
      message: `The database's role lacks a right (${message}). Grant it, or connect as the owner of Fenlei's schema.`,
    };
  }
  return isOutage(error) ? UNREACHABLE : undefined;
}
