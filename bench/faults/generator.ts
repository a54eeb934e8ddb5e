import { gzipSync } from 'node:zlib';
import {
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import iconv from 'iconv-lite';
import { seededRandom } from '../../src/engine/random.ts';
import { NAME } from './ledger.ts';

// No web address is among these, so that no generated crawl has anywhere to go.
const STRINGS = [
  ...['地震', '火灾', '起火', '灾害', 'sample', '0-0-0', '的', '2026-05-07', '-', '地震-地震', '消防 起火'],
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud83d',
    '\udd25震',
    '🔥𠮷',
    '__proto__',
    'constructor',
    "'; --",
    '%_\\',
    '{1,2}',
    '$1',
    '\n',
    '<b>',
    '\u202e',
  ],
  ...[
    '震'.repeat(201),
    'x'.repeat(9000),
    '0000-00-00',
    '9999-12-31T23:59:59-23:59',
    '0001-01-01',
    'WyJhcnJpdmFsIiwxZTk5XQ',
    '&amp;'.repeat(99),
  ],
];
const INTEGERS = [0, 1, 1, 2, 3, 5, 20, -1, 1000, 2 ** 31 - 1, -(2 ** 31)];
const FLOATS = [0, 0.3, 0.5, 1, 2, -1, 1e-320, 1e308];
const STRAYS = [null, [], {}, [[]], [null], 1.5, 2 ** 53, true, 'x', { a: { b: [1, '\0'] } }];
const FILES = {
  csv: '类别,正文,日期\n地震,"山区发生""地震""",2026/5/7\n火灾,仓库深夜起火,2026年5月8日\n',
  tsv: '地震\t山区发生地震\n火灾\t仓库深夜起火\n',
  jsonl: '{"label":"地震","text":"山区发生地震","metadata":{"a":1}}\n{"labels":["火灾"],"key":"k","text":"仓库起火"}\n',
  json: '[{"label":"地震","text":"山区发生地震"},{"label":"火灾","text":"仓库起火","publishedAt":"2026-05-07"}]',
  txt: '__label__地震 山区发生地震\n__label__火灾 仓库深夜起火\n',
  html: '<html><title>山区地震</title><body><div><p>山区今晨发生地震，暂无人员伤亡。</p></div></body></html>',
};

/** Seeded requests and files, nearly right so that they get past the first checks. */
export class Generator {
  /** Ids and cursors from earlier answers, which are then tried where they do not belong. */
  readonly seen: string[] = ['none'];
  readonly #random = seededRandom(1);
  readonly #schema: GraphQLSchema;
  readonly #workbook: Buffer;

  constructor(schema: GraphQLSchema, workbook: Buffer) {
    this.#schema = schema;
    this.#workbook = workbook;
  }

  chance(share: number): boolean {
    return this.#random() < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#random() * items.length)];
  }

  operation(): string {
    const kind = this.chance(0.5) ? 'mutation' : 'query';
    const root = (kind === 'query' ? this.#schema.getQueryType() : this.#schema.getMutationType())?.getFields() ?? {};
    const field = kind === 'query' && this.chance(0.8) ? root.classifier : this.pick(Object.values(root));
    const variables: { type: string; value: unknown }[] = [];
    const selection = this.#field(field, 0, variables);
    const declared = variables.map(({ type }, at) => `$v${at}: ${type}`).join(' ');
    const query = `${kind} ${declared && `(${declared})`} { ${selection} }`;
    return JSON.stringify({
      query,
      variables: Object.fromEntries(variables.map(({ value }, at) => [`v${at}`, value])),
    });
  }

  file(): { name: string; bytes: Buffer } {
    const [extension, text] = this.pick(Object.entries(FILES));
    const encoded = iconv.encode(text, this.pick(['utf8', 'utf8', 'gb18030', 'utf16', 'big5']));
    if (this.chance(0.15)) return { name: 'a.xlsx', bytes: this.damage(this.#workbook) };
    const name = `a.${this.chance(0.8) ? extension : this.pick([...Object.keys(FILES), 'xlsx', 'pdf'])}`;
    return { name, bytes: this.chance(0.15) ? this.damage(gzipSync(encoded)) : this.damage(encoded) };
  }

  /** Cuts, repeats or overwrites a few bytes. */
  damage(bytes: Buffer): Buffer {
    const at = Math.floor(this.#random() * bytes.length);
    const inserted = this.pick([
      Buffer.from(this.pick(STRINGS)),
      Buffer.from(this.pick([...'"[]{},:\\\t'])),
      Buffer.of(0xff, 0),
      bytes.subarray(at >> 1, at),
    ]);
    const rest = bytes.subarray(this.pick([at, at + 1, at + inserted.length, bytes.length]));
    const damaged = Buffer.concat([bytes.subarray(0, at), inserted, rest]);
    return this.chance(0.3) ? this.damage(damaged) : damaged;
  }

  #field(field: GraphQLField<unknown, unknown>, depth: number, variables: { type: string; value: unknown }[]): string {
    const given = field.args
      .filter(({ type, defaultValue }) => (isNonNullType(type) && defaultValue === undefined) || this.chance(0.3))
      .map(({ name, type }) => {
        const namesClassifier =
          depth === 0 && (name === 'classifier' || (name === 'name' && /^(classifier|configure)/.test(field.name)));
        const value = namesClassifier && this.chance(0.95) ? NAME : this.#value(type);
        return `${name}: $v${variables.push({ type: String(type), value }) - 1}`;
      });
    return `${field.name}${given.length > 0 ? `(${given.join(' ')})` : ''} ${this.#selection(getNamedType(field.type), depth + 1, variables)}`;
  }

  #selection(type: GraphQLNamedType, depth: number, variables: { type: string; value: unknown }[]): string {
    if (isAbstractType(type)) {
      const possible = this.pick(this.#schema.getPossibleTypes(type));
      return `{ ... on ${possible.name} ${this.#selection(possible, depth, variables)} }`;
    }
    if (!isObjectType(type)) return '';
    const fields = Object.values(type.getFields());
    const chosen = new Set(depth > 4 ? [] : [this.pick(fields), this.pick(fields), this.pick(fields)]);
    return `{ __typename ${[...chosen].map((field) => this.#field(field, depth, variables)).join(' ')} }`;
  }

  #value(type: GraphQLInputType): unknown {
    if (this.chance(0.01)) return this.pick(STRAYS);
    if (isNonNullType(type)) return this.#value(type.ofType);
    if (isListType(type)) return Array.from({ length: this.pick([0, 1, 1, 1, 2, 3]) }, () => this.#value(type.ofType));
    if (isEnumType(type)) return this.pick(type.getValues()).name;
    if (isInputObjectType(type)) {
      const fields = Object.values(type.getFields()).filter(({ name, type: own }) =>
        this.chance(name === 'text' || isNonNullType(own) ? 0.95 : 0.12),
      );
      return Object.fromEntries(fields.map((field) => [field.name, this.#value(field.type)]));
    }
    const pools: Record<string, readonly unknown[]> = {
      Int: INTEGERS,
      Float: FLOATS,
      Boolean: [true, false],
      JSON: STRAYS,
    };
    if (this.chance(type.name === 'ID' ? 0.6 : 0.05)) return this.pick(this.seen);
    return this.pick(pools[type.name] ?? (this.chance(0.5) ? STRINGS.slice(0, 8) : STRINGS));
  }
}
