import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { UserError } from '../engine/errors.ts';

export const option = z.string().min(1).max(200).optional();

export function readQuery<T>(schema: z.ZodType<T>, { query }: FastifyRequest): T {
  const { data, error } = schema.safeParse(query);
  if (data) return data;
  const [{ path, message }] = (error as z.ZodError).issues;
  throw new UserError('BAD_USER_INPUT', `${path.join('.') || 'The address'}: ${message}.`, path.map(String));
}
