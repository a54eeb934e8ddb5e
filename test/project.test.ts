import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG_NAMES, readConfig, variableOf } from '../src/config.ts';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.includes('generated'))
    .map((name) => join(folder, name));

test('imports run one way, and only the store knows the database', () => {
  const heights = { cli: 6, server: 5, resolvers: 4, service: 3, store: 2, ingest: 2, encoder: 2, engine: 1 };
  const faults = filesIn('src', '.ts').flatMap((file) => {
    const layer = file.split(sep)[1];
    return [...read(file).matchAll(/(?:from |import\()'([^']+)'/g)].flatMap(([, specifier]) => {
      const target = specifier.startsWith('.') ? join(dirname(file), specifier).split(sep)[1] : undefined;
      const goesUp = target !== layer && heights[target] >= (heights[layer] ?? 2);
      const leaks = layer !== 'store' && /prisma|pglite|^pg|store\/generated/.test(specifier);
      return goesUp || leaks ? `${file} imports ${specifier}` : [];
    });
  });
  expect(faults).toEqual([]);
});

test('the configuration page gives every variable with its default', () => {
  const lines = read('docs/configuration.md').split('\n');
  const defaults = readConfig({});
  for (const name of CONFIG_NAMES) {
    expect(
      lines.find((line) => line.startsWith('|') && line.split('|')[1].includes(`\`${variableOf(name)}\``)),
      name,
    ).toContain(String(defaults[name] ?? ''));
  }
});

test("the manual's links lead to files", () => {
  const broken = ['README.md', 'README.zh.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)]
      .filter(([, path]) => !existsSync(join(dirname(page), path)))
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
