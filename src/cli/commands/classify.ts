import { buffer as readAll } from 'node:stream/consumers';
import { UserError } from '../../engine/errors.ts';
import type { ServerLimits } from '../client.ts';
import type { StoreOptions } from '../connect.ts';
import { percent, plain, printJson, printTable } from '../output.ts';
import { checkPaths, isDataFile, isSameFile } from '../paths.ts';
import { type Answer, type Ask, type AskOptions, askModel, askServer, toJson } from './classify-answers.ts';
import type { ClassifyFileOptions } from './classify-file.ts';

interface ClassifyOptions extends StoreOptions, ClassifyFileOptions, AskOptions {
  file?: string;
  model?: string;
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

type UseAnswers = (ask: Ask, limits: () => Promise<ServerLimits>) => Promise<void>;

export async function classify(
  first: string | undefined,
  second: string | undefined,
  options: ClassifyOptions,
): Promise<void> {
  const { model } = options;
  if (model !== undefined) {
    if (second !== undefined) refuse('--model stands for the classifier. Give only the text, in quotes.');
    if (options.evidence) refuse('A model file gives no evidence. Leave out --evidence, or ask the classifier.');
    checkPaths([model]);
    return classifyInput(first, { ...options, evidence: false }, async (use) =>
      use(await askModel(model, options), async () => (await import('../files.ts')).configuredLimits()),
    );
  }
  if (first === undefined) refuse('Name a classifier, or a model file with --model.');
  const { withClient } = await import('../connect.ts');
  return classifyInput(second, options, (use) =>
    withClient(options, (client) => use(askServer(client, first, options), () => client.limits())),
  );
}

async function classifyInput(
  typed: string | undefined,
  options: ClassifyOptions,
  withAnswers: (use: UseAnswers) => Promise<void>,
): Promise<void> {
  const { file, output, json } = options;
  if (file !== undefined && typed !== undefined) refuse('Give a text or --file, not both.');
  if (file !== undefined && output && isSameFile(file, output))
    refuse('--output would replace the input, and lose its formats and other sheets. Choose another name.');
  if (typed !== undefined && isDataFile(typed))
    refuse(`"${typed}" is a file. To classify its rows, pass it with --file.`);
  if (file !== undefined) {
    const { classifyFile } = await import('./classify-file.ts');
    return withAnswers(async (ask, limits) => classifyFile(file, ask, await limits(), options));
  }
  if (output) refuse('--output writes a table back, and so needs --file.');
  if (typed === undefined && process.stdin.isTTY) refuse('Give a text, pipe one in, or pass --file.');

  const text =
    typed ?? (await import('../../ingest/decode.ts')).decodeText(await readAll(process.stdin), options.encoding);
  await withAnswers(async (ask) => {
    const [answer] = await ask([{ text }], { scores: 3, evidence: options.evidence === false ? 0 : 10 });
    if (json) printJson(toJson(answer));
    else printAnswer(answer);
  });
}
