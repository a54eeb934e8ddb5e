import { type Command, InvalidArgumentError, Option } from 'commander';

export { METHOD_NAMES as METHODS } from '../../engine/methods/names.ts';

export const spell = (values: readonly string[]): string => values.join(', ').toLowerCase().replaceAll('_', '-');

/** Takes an enum's value in any case, with hyphens, or as the setting is spelt. */
export const oneOf =
  (values: readonly string[]) =>
  (typed: string): string => {
    const bare = (text: string): string => text.replace(/[-_]/g, '').toUpperCase();
    const value = values.find((own) => bare(own) === bare(typed));
    if (!value) throw new InvalidArgumentError(`Choose from ${spell(values)}.`);
    return value;
  };

export function number(typed: string): number {
  if (typed.trim() === '' || !Number.isFinite(Number(typed))) throw new InvalidArgumentError('Expected a number.');
  return Number(typed);
}

export function count(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(typed);
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function fieldAndValue(typed: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, value] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
  if (!field) throw new InvalidArgumentError('Write it like district=岳麓区.');
  if (Object.hasOwn(earlier, field)) throw new InvalidArgumentError('A field can have only one value.');
  return { ...earlier, [field]: value };
}

const OUTCOMES = ['ACCEPTED', 'REJECTED', 'OFF_TOPIC', 'LOW_CONFIDENCE', 'NO_EVIDENCE', 'FAILED_LEAF'];

/** Loads a command's code only when it runs, which keeps the others and --help quick. */
export const lazy =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>, name: Name) =>
  async (...args: unknown[]): Promise<void> =>
    (await load())[name](...(args as never[]));

export const filtering = (command: Command): Command =>
  command
    .option('--from <date>', 'only documents published from this date on')
    .option('--to <date>', 'only documents published before this date')
    .option('--source <name>', 'only documents from this source, such as a file name')
    .option('--site <host>', 'only documents from this site')
    .option('--search <words>', 'only documents with all these words')
    .option('--metadata <field=value>', 'only documents with this in their metadata; repeatable', fieldAndValue)
    .option('--outcome <name>', `only documents whose prediction is: ${spell(OUTCOMES)}`, oneOf(OUTCOMES));

/** Adds a command that needs no store. */
export const local = (parent: Command, usage: string, summary: string): Command =>
  parent.command(usage).description(summary).option('--json', 'print JSON');

/** Adds a command that works on a store or a server. */
export const stored = (parent: Command, usage: string, summary: string): Command =>
  local(parent, usage, summary)
    .addOption(new Option('--url <address>', 'use this server (default: $FENLEI_URL)').conflicts('data'))
    .option('--data <directory>', 'use this data directory, or the server that holds it (default: fenlei-data)')
    .option('--key <key>', "the server's API key (default: $FENLEI_KEY)");
