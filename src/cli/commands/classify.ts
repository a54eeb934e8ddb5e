import { buffer as readAll } from 'node:stream/consumers';
import { UserError } from '../../engine/errors.ts';
import type { ServerLimits } from '../client.ts';
import type { StoreOptions } from '../connect.ts';
import { percent, plain, printJson, printTable } from '../output.ts';
import { isDataFile, isSameFile } from '../paths.ts';
import { type Answer, type Ask, type AskOptions, askServer, toJson } from './classify-answers.ts';
import type { ClassifyFileOptions } from './classify-file.ts';

interface ClassifyOptions extends StoreOptions, ClassifyFileOptions, AskOptions {
  file?: string;
}

function refuse(message: string): never {
  throw new UserError('BAD_USER_INPUT', message);
}

function printAnswer({ outcome, categories, confidence, relevance, scores, evidence = [] }: Answer): void {
  console.log(
    outcome === 'ACCEPTED' ? plain(`${categories.join(', ')} (${percent(confidence)})`) : `No category: ${outcome}`,
  );
  if (scores.length === 0) return;
  if (outcome === 'OFF_TOPIC') console.log(`Its relevance is ${percent(relevance)}. If it were on topic:`);
  console.log();
  printTable(
    ['category', 'probability'],
    scores.map(({ category, probability }) => [category, percent(probability)]),
  );
  if (evidence.length === 0) return;
  console.log();
  printTable(
    ['word', 'weight'],
    evidence.map(({ word, weight }) => [word, weight.toFixed(3)]),
  );
}

async function withAnswers(
  name: string,
  options: ClassifyOptions,
  use: (ask: Ask, limits: () => Promise<ServerLimits>) => Promise<void>,
): Promise<void> {
  const { withClient } = await import('../connect.ts');
  return withClient(options, (client) => use(askServer(client, name, options), () => client.limits()));
}

export async function classify(name: string, typed: string | undefined, options: ClassifyOptions): Promise<void> {
  const { file, output, json } = options;
  if (file !== undefined && typed !== undefined) refuse('Give a text or --file, not both.');
  if (file !== undefined && output && isSameFile(file, output))
    refuse('--output would replace the input, and lose its formats and other sheets. Choose another name.');
  if (typed !== undefined && isDataFile(typed))
    refuse(`"${typed}" is a file. To classify its rows, pass it with --file.`);
  if (file !== undefined) {
    const { classifyFile } = await import('./classify-file.ts');
    return withAnswers(name, options, async (ask, limits) => classifyFile(file, ask, await limits(), options));
  }
  if (output) refuse('--output writes a table back, and so needs --file.');
  if (typed === undefined && process.stdin.isTTY) refuse('Give a text, pipe one in, or pass --file.');

  const text =
    typed ?? (await import('../../ingest/decode.ts')).decodeText(await readAll(process.stdin), options.encoding);
  await withAnswers(name, options, async (ask) => {
    const [answer] = await ask([{ text }], { scores: 3, evidence: options.evidence === false ? 0 : 10 });
    if (json) printJson(toJson(answer));
    else printAnswer(answer);
  });
}
