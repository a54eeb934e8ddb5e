import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Example {
  title?: string;
  text: string;
  labels: string[];
}

export type Split = 'train' | 'test';

export const corpusPath = (folder: string, name: string, split: Split): string =>
  join(folder, `${name}.${split}.jsonl.gz`);

export function corpusNames(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => /^(.+)\.train\.jsonl\.gz$/.exec(file)?.[1] ?? []);
}

export function readCorpus(folder: string, name: string, split: Split): Example[] {
  const lines = gunzipSync(readFileSync(corpusPath(folder, name, split)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => {
    const { title, text, label, labels } = JSON.parse(line);
    return { title, text, labels: labels ?? [label] };
  });
}
