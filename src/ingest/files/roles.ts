import { foldName, meaningOf } from './column-names.ts';
import { type ColumnOptions, type ColumnRole, fileFault, quoteAll, type ReadOptions, type Roles } from './events.ts';

const CHOOSABLE = ['text', 'title', 'label', 'key', 'date', 'url'] as const;
const BY_NAME_ONLY = ['source', 'metadata', 'heldOut', 'role'] as const;
/** As an option's value, it leaves that part unread. */
const NO_COLUMN = 'none';
const ROW_NUMBER = /^(id|no|index|序号|序號|编号|編號)$/i;

/** The options for one file. Inside a category's folder, rows need no label of their own. */
export type FileOptions = ReadOptions & { folderLabel?: string };

export const chosenColumns = (options: ColumnOptions): string[] =>
  CHOOSABLE.flatMap((role) => options[`${role}Column`] ?? []).filter((choice) => choice !== NO_COLUMN);

/** Finds a column or a sheet by its name, or else by its number counted from 1. Returns -1 if there is none. */
export function indexOfChoice(names: readonly string[], choice: string): number {
  if (names.includes(choice)) return names.indexOf(choice);
  const index = names.findIndex((name) => foldName(name) === foldName(choice));
  return index < 0 && /^\d+$/.test(choice) && Number(choice) <= names.length ? Number(choice) - 1 : index;
}

/**
 * Decides which column plays which part: by the options, then by the usual names, then by `guessed`.
 * `names` are the columns' names as written, which may repeat.
 */
export function assignRoles(columns: string[], names: string[], options: FileOptions, guessed: Roles = {}): Roles {
  const roles: Roles = {};
  const isFree = (column: string): boolean => !Object.values(roles).includes(column);
  const listing = `The columns are ${quoteAll(columns)}.`;

  for (const role of CHOOSABLE) {
    const choice = options[`${role}Column`];
    if (choice === undefined || choice === NO_COLUMN) continue;
    const index = indexOfChoice(columns, choice);
    if (index < 0) throw fileFault(`There is no column "${choice}" for --${role}-column. ${listing}`);
    roles[role] = columns[index];
  }

  for (const role of [...CHOOSABLE, ...BY_NAME_ONLY]) {
    if (options[`${role}Column` as keyof ColumnOptions] === NO_COLUMN) continue;
    if (roles[role] !== undefined || (role === 'label' && options.labels === 'ignored')) continue;
    const candidates = bestNamed(role, columns, names, isFree);
    if (candidates.length > 1 && CHOOSABLE.some((choosable) => choosable === role)) {
      throw fileFault(`The ${role} could be in any of ${quoteAll(candidates)}. Choose with --${role}-column.`);
    }
    const column = candidates[0] ?? guessed[role];
    if (column !== undefined && isFree(column)) roles[role] = column;
  }

  // In a list of headlines, the headlines are the texts, unless some column not understood may hold them.
  const unexplained = columns.filter((column) => isFree(column) && !meaningOf(column) && !ROW_NUMBER.test(column));
  if (roles.text === undefined && roles.title !== undefined && unexplained.length === 0) {
    roles.text = roles.title;
    delete roles.title;
  }
  const lacksLabel = options.labels === 'required' && (roles.label ?? roles.role ?? options.folderLabel) === undefined;
  if (roles.text === undefined) {
    const flags = lacksLabel ? '--text-column, and with --label-column or --unlabelled' : '--text-column';
    throw fileFault(`Cannot tell which column holds the text. ${listing} Choose by name or number with ${flags}.`);
  }
  if (lacksLabel) {
    throw fileFault(
      `There is no label column. ${listing} Name one with --label-column, or use --unlabelled to store and classify the rows.`,
    );
  }
  return roles;
}

function bestNamed(role: ColumnRole, columns: string[], names: string[], isFree: (c: string) => boolean): string[] {
  const named = names.flatMap((name, index) => {
    const meaning = meaningOf(name);
    return meaning?.role === role && isFree(columns[index]) ? [{ column: columns[index], rank: meaning.rank }] : [];
  });
  const best = Math.min(...named.map(({ rank }) => rank));
  return named.filter(({ rank }) => rank === best).map(({ column }) => column);
}
