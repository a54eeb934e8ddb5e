import { dateOrderOf } from '../../dates.ts';
import { type Finding, fileFault, finding } from '../../findings.ts';
import type { ColumnOptions, ColumnRole, FileOptions, Layout } from '../events.ts';
import { bookkeepingOf } from '../labels/annotation-tools.ts';
import { flagOf } from '../labels/label-cell.ts';
import { findLabels, findNames, findTexts, isDates } from './by-cells.ts';
import { bestHinted, foldName, isCircumstance, meaningOf } from './column-names.ts';
import { type Column, distinctCount, isFlags, isNumeric, proseLength } from './profile.ts';

const CHOOSABLE = ['text', 'title', 'label', 'key', 'date', 'url'] as const;
const BY_NAME_ONLY = ['source', 'metadata', 'heldOut', 'role'] as const;
/** As an option's value, it leaves that part unread. */
const NO_COLUMN = 'none';

export const chosenColumns = (options: ColumnOptions): string[] =>
  CHOOSABLE.flatMap((role) => options[`${role}Column`] ?? []).filter((choice) => choice !== NO_COLUMN);

/** Finds a column or a sheet by its name, or else by its number counted from 1. Returns -1 if there is none. */
export function indexOfChoice(names: readonly string[], choice: string): number {
  if (names.includes(choice)) return names.indexOf(choice);
  const index = names.findIndex((name) => foldName(name) === foldName(choice));
  return index < 0 && /^\d+$/.test(choice) && Number(choice) <= names.length ? Number(choice) - 1 : index;
}

/**
 * Decides which column plays which part: by the options, then by the usual names, then by the cells.
 * `isWhole` says that the columns were profiled from every row of the file.
 */
export function assignRoles(
  columns: readonly Column[],
  isWhole: boolean,
  options: FileOptions,
): Pick<Layout, 'roles' | 'labelColumns' | 'metadataColumns' | 'dateOrder'> & { notice?: Finding } {
  const choice = new ColumnChoice(columns, options);
  choice.followOptions();
  choice.followNames();
  choice.followCells(isWhole);

  const { roles, labelColumns, metadataColumns, guesses, ids } = choice;
  const lacksLabel = choice.lacksLabel();
  if (!roles.text) throw fileFault('NO_TEXT_COLUMN', { columns: ids, lacksLabel });
  if (lacksLabel) throw fileFault('NO_LABEL_COLUMN', { columns: ids });
  return {
    roles: Object.fromEntries(Object.entries(roles).map(([role, { id }]) => [role, id])),
    labelColumns,
    metadataColumns,
    dateOrder: dateOrderOf(roles.date?.filled ?? []),
    notice: guesses.size > 0 ? finding('COLUMNS_GUESSED', Object.fromEntries(guesses)) : undefined,
  };
}

class ColumnChoice {
  readonly roles: Partial<Record<ColumnRole, Column>> = {};
  labelColumns: Layout['labelColumns'];
  metadataColumns: string[] | undefined;
  /** The parts that no option or usual name settled, and the columns taken for them. */
  readonly guesses = new Map<ColumnRole, string[]>();
  readonly ids: string[];
  readonly #columns: readonly Column[];
  readonly #options: FileOptions;
  readonly #bookkeeping: readonly string[];
  /** Columns of 0 and 1, which may be one label each. */
  #flags: Column[] = [];

  constructor(columns: readonly Column[], options: FileOptions) {
    this.#columns = columns;
    this.#options = options;
    this.ids = columns.map(({ id }) => id);
    this.#bookkeeping = bookkeepingOf(this.ids);
  }

  lacksLabel(): boolean {
    const { labels, folderLabel } = this.#options;
    return (
      labels === 'required' && (this.roles.label ?? this.labelColumns ?? this.roles.role ?? folderLabel) === undefined
    );
  }

  followOptions(): void {
    const { ids } = this;
    const find = (choice: string, role: string): Column => {
      const column = this.#columns[indexOfChoice(ids, choice)];
      if (!column) throw fileFault('NO_COLUMN', { column: choice, role, columns: ids });
      return column;
    };
    for (const role of CHOOSABLE) {
      const choice = this.#options[`${role}Column`];
      if (choice === undefined || choice === NO_COLUMN) continue;
      if (role === 'label' && choice.includes(',') && indexOfChoice(ids, choice) < 0) {
        const spread = choice.split(',').map((part) => find(part, role));
        const areFlags = spread.every((column) => isFlags(column) || column.filled.length === 0);
        this.labelColumns = { names: spread.map(({ id }) => id), areFlags };
      } else {
        this.roles[role] = find(choice, role);
      }
    }
    this.metadataColumns = this.#options.metadataColumn?.map((choice) => find(choice, 'metadata').id);
  }

  followNames(): void {
    const isLabelLike = ({ name }: Column): boolean => /^(label|heldOut|key)$/.test(meaningOf(name)?.role ?? '');
    const flags = this.#free().filter(
      (own) => own.name && isFlags(own) && !isLabelLike(own) && !isCircumstance(own.name),
    );
    if (flags.length > 1 && this.lacksLabel() && this.#bestNamed('label').length === 0) this.#flags = flags;

    for (const role of [...CHOOSABLE, ...BY_NAME_ONLY]) {
      if (!this.#isOpen(role)) continue;
      const named = role === 'label' ? this.#namedLabels() : this.#bestNamed(role);
      const column = CHOOSABLE.some((choosable) => choosable === role) ? this.#only(role, named) : named[0];
      if (column) this.roles[role] = column;
    }
  }

  followCells(isWhole: boolean): void {
    const { timeZone, labelColumn } = this.#options;
    if (this.#isOpen('title')) this.#guess('title', bestHinted('title', this.#free().filter(proseLength))[0]);
    if (this.#isOpen('text')) {
      const { title } = this.roles;
      const text = this.#only('text', findTexts(this.#free(), title));
      if (text && text === title) {
        this.roles.text = title;
        delete this.roles.title;
        this.guesses.delete('title');
      } else {
        this.#guess('text', text);
      }
    }
    if (this.#isOpen('date')) {
      this.#guess(
        'date',
        bestHinted('date', this.#free()).find((column) => isDates(column, timeZone)),
      );
    }
    if (this.#isOpen('label') && this.lacksLabel()) this.#guessLabels(isWhole);
    if (this.roles.label && labelColumn === undefined) this.#guess('label', findNames(this.roles.label, this.#free()));
  }

  #guessLabels(isWhole: boolean): void {
    const { found, isHinted } = findLabels(this.#free(), isWhole, this.#options.timeZone);
    const flags = this.#flags;
    if (flags.length > 0 && !isHinted) {
      const marked = flags[0].cells.filter((_, row) => flags.some(({ cells }) => flagOf(cells[row])));
      const names = flags.map(({ id }) => id);
      if (found.length > 0 && marked.length < 0.9 * flags[0].cells.length) this.#only('label', [...found, ...flags]);
      this.labelColumns = { names, areFlags: true };
      this.guesses.set('label', names);
    } else {
      this.#guess('label', this.#only('label', found));
    }
  }

  #namedLabels(): Column[] {
    const named = this.#bestNamed('label');
    // Beside 一级分类, a 主题 that never repeats is a title.
    const isTitle = (column: Column): boolean =>
      bestHinted('title', [column]).length > 0 &&
      distinctCount(column) === column.filled.length &&
      bestHinted('label', this.#free()).length > 0;
    const words = named.filter((column) => !isNumeric(column));
    const namesNumbers = words.length === 1 && named.every((own) => own === words[0] || findNames(own, words));
    return (namesNumbers ? words : named).filter((column) => !isTitle(column));
  }

  /** Throws where several columns are equally likely. */
  #only(role: ColumnRole, likely: readonly Column[]): Column | undefined {
    if (likely.length <= 1) return likely[0];
    throw fileFault('RIVAL_COLUMNS', { role, rivals: likely.map(({ id }) => id), columns: this.ids });
  }

  #guess(role: ColumnRole, column: Column | undefined): void {
    if (!column) return;
    this.roles[role] = column;
    if (this.#columns.length > 1) this.guesses.set(role, [column.id]);
  }

  #isOpen(role: ColumnRole): boolean {
    if (this.roles[role] || this.#options[`${role}Column` as keyof ColumnOptions] === NO_COLUMN) return false;
    return role !== 'label' || (this.#options.labels === 'required' && !this.labelColumns);
  }

  #free(): Column[] {
    const taken = new Set([...Object.values(this.roles), ...this.#flags].map(({ id }) => id));
    for (const id of [...(this.labelColumns?.names ?? []), ...this.#bookkeeping]) taken.add(id);
    return this.#columns.filter(({ id }) => !taken.has(id));
  }

  #bestNamed(role: ColumnRole): Column[] {
    const named = this.#free().flatMap((column) => {
      const meaning = meaningOf(column.name);
      return meaning?.role === role ? [{ column, rank: meaning.rank }] : [];
    });
    const best = Math.min(...named.map(({ rank }) => rank));
    return named.filter(({ rank }) => rank === best).map(({ column }) => column);
  }
}
