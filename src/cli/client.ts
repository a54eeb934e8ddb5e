import type { Readable } from 'node:stream';
import { Agent, type Dispatcher, request } from 'undici';
import type { Limits } from '../config.ts';
import { type ErrorCode, type InputPath, UserError } from '../engine/errors.ts';
import type { ServerAddress } from './server-file.ts';

interface Reply<T> {
  data?: T;
  errors?: { message: string; extensions?: { code?: ErrorCode; inputPath?: InputPath } }[];
}

export interface ServerLimits extends Limits {
  timeZone: string;
}

// A command's user typed an option, and knows nothing of the variable that carried it.
const withoutVariable = (message: string): string =>
  message.replace(/^Variable "\$\w+" got invalid value (.*?)(?: at "[^"]*")?; /s, '$1: ');

const toError = ({ errors }: Reply<unknown>): UserError | undefined =>
  errors?.[0] &&
  new UserError(
    errors[0].extensions?.code ?? 'UNAVAILABLE',
    withoutVariable(errors[0].message),
    errors[0].extensions?.inputPath,
  );

/** Talks to a Fenlei server. */
export class Client {
  readonly #address: ServerAddress;
  // A restore or a large forget may rightly take long.
  readonly #agent = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

  constructor(address: ServerAddress) {
    this.#address = { ...address, url: address.url.replace(/\/(graphql\/?)?$/, '') };
  }

  /** Any route. A refusal is thrown. */
  async send(path: string, body?: string | Readable): Promise<Dispatcher.ResponseData> {
    const { url, key } = this.#address;
    const headers = {
      'content-type': typeof body === 'string' ? 'application/json' : undefined,
      authorization: key && `Bearer ${key}`,
    };
    const response = await request(`${url}${path}`, {
      method: body ? 'POST' : 'GET',
      body,
      headers,
      dispatcher: this.#agent,
    }).catch((error) => {
      throw new UserError(
        'UNAVAILABLE',
        `No answer from ${url} (${error.code ?? error.message}). Check that the server is running, and run the command again.`,
      );
    });
    if (response.statusCode === 200) return response;
    const refusal = toError(((await response.body.json().catch(() => null)) ?? {}) as Reply<unknown>);
    if (refusal?.code === 'UNAUTHENTICATED')
      throw new UserError(refusal.code, 'The server needs a valid key. Set FENLEI_KEY, or pass --key.');
    throw (
      refusal ??
      new UserError('UNAVAILABLE', `${url} answered with status ${response.statusCode}. Is it a Fenlei server?`)
    );
  }

  async json<T>(path: string, body?: string | Readable): Promise<T> {
    return (await (await this.send(path, body)).body.json()) as T;
  }

  async query<T>(query: string, variables: object = {}): Promise<T> {
    const reply = await this.json<Reply<T>>('/graphql', JSON.stringify({ query, variables }));
    const error = toError(reply);
    if (error) throw error;
    return reply.data as T;
  }

  /** Selects `fields` of a classifier that must exist. `declarations` are those of `variables`. */
  async classifier<T>(name: string, fields: string, declarations = '', variables: object = {}): Promise<T> {
    const { classifier } = await this.query<{ classifier: T | null }>(
      `query ($name: String! ${declarations}) { classifier(name: $name) { ${fields} } }`,
      { ...variables, name },
    );
    if (classifier) return classifier;
    throw new UserError('NOT_FOUND', `There is no classifier named "${name}". "fenlei list" shows those there are.`);
  }

  async limits(): Promise<ServerLimits> {
    const { timeZone, limits } = await this.query<{ timeZone: string; limits: ServerLimits }>(
      '{ timeZone limits { documentCharacters requestDocuments requestBytes pageItems } }',
    );
    return { ...limits, timeZone };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
