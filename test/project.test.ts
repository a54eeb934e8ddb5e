import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG_NAMES, readConfig, variableOf } from '../src/config.ts';
import { DEFAULT_SETTINGS } from '../src/engine/settings.ts';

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

/** What a page's tables give as the default of each name. A row may have several names, and their defaults in order. */
function documentedDefaults(page) {
  const rows = [...page.matchAll(/^\| (`.*?) \|(.*?)\|/gm)];
  return rows.flatMap(([, names, defaults]) => {
    const values = defaults.replaceAll('`', '').trim().split(', ');
    return names
      .replaceAll('`', '')
      .split(', ')
      .map((name, at) => [name, values[at] ?? '']);
  });
}

test('the configuration page gives every variable with its default, and no other', () => {
  const defaults = readConfig({});
  const own = CONFIG_NAMES.map((name) => [variableOf(name), String(defaults[name] ?? '')]);
  const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].map((name) => [name, '']);
  expect(documentedDefaults(read('docs/configuration.md')).sort()).toEqual([...own, ...proxies].sort());
});

test("the manual gives the default of each of a classifier's settings", () => {
  const { historyDays } = DEFAULT_SETTINGS;
  const unset = { encoder: "the server's first", theta: 'adaptive', featureLimit: 'none' };
  const [section] = /^## Settings\n(?:(?!## ).*\n)*/m.exec(read('docs/methods.md'));
  const expected = Object.entries(DEFAULT_SETTINGS).map(([name, value]) => [name, String(value ?? unset[name])]);
  expect(documentedDefaults(section).sort()).toEqual(expected.sort());
  expect(/`historyDays`, (\d+) by default/.exec(read('docs/history.md'))[1]).toBe(String(historyDays));
});

test("the manual's links lead to files", () => {
  const broken = ['README.md', 'README.zh.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)]
      .filter(([, path]) => !existsSync(join(dirname(page), path)))
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
