import { Merge, Pencil, Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { CategoryStatisticsDocument, type SizesFragment } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { compact, decimal, whole } from '../locale/format.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Meter } from '../ui/bars.tsx';
import { IconButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { CategoryName, useColours } from '../ui/category.tsx';
import { Empty } from '../ui/empty.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Link } from '../ui/link.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { type Category, EditCategoryDialog, MergeCategoryDialog } from './category-dialogs.tsx';
import { t } from './messages.ts';

type Row = Category & { depth: number };

/** Each category after its parent, the largest first. */
function outline(categories: Category[], parent?: string, depth = 0): Row[] {
  return categories
    .filter((category) => category.parent?.name === parent)
    .sort((left, right) => right.documentCount - left.documentCount)
    .flatMap((category) => [{ ...category, depth }, ...outline(categories, category.name, depth + 1)]);
}

export function CategoriesCard(): ReactNode {
  const { name: classifier, categories } = useClassifier();
  const colourOf = useColours();
  const answer = useAnswer(CategoryStatisticsDocument, { classifier }, 'settle');
  const [editing, setEditing] = useState<Category>();
  const [merging, setMerging] = useState<Category>();
  const sizes = new Map(answer.data?.classifier?.categories.map(({ name, statistics }) => [name, statistics]));
  const largest = Math.max(...categories.map(({ documentCount }) => documentCount));

  const statistic = (title: string, field: keyof SizesFragment, format = compact): Column<Row> => ({
    title,
    look: 'figure spare',
    cell: ({ name }) => <span className="muted">{format(sizes.get(name)?.[field])}</span>,
  });
  const columns: Column<Row>[] = [
    {
      title: common.name,
      cell: ({ name, depth }) => (
        <Link
          className="plain"
          style={{ marginLeft: 18 * depth }}
          to={{ view: 'keywords', selections: { category: name } }}
        >
          <CategoryName name={name} />
        </Link>
      ),
    },
    {
      title: common.documents,
      look: 'wide',
      cell: ({ name, documentCount }) => (
        <Link className="row plain" to={{ view: 'documents', selections: { category: name } }}>
          <Meter share={documentCount / largest} colour={colourOf(name)} />
          <span className="figure" style={{ minWidth: `${whole(largest).length}ch` }}>
            {whole(documentCount)}
          </span>
        </Link>
      ),
    },
    statistic(t.characters, 'characters'),
    statistic(t.tokens, 'tokens'),
    statistic(t.terms, 'distinctTerms'),
    { ...statistic(t.repetition, 'meanRepetition', decimal), hint: t.repetitionHint },
    {
      title: '',
      look: 'figure',
      cell: (row) => (
        <>
          <IconButton icon={Pencil} label={t.edit(row.name)} onClick={() => setEditing(row)} />
          <IconButton icon={Merge} label={t.mergeTitle(row.name)} onClick={() => setMerging(row)} />
        </>
      ),
    },
  ];

  return (
    <Card title={t.categories}>
      <ErrorNote error={answer.error} />
      {categories.length === 0 ? (
        <Empty icon={Tags} title={t.noCategories} hint={t.noCategoriesHint}>
          <Link className="button" to={{ view: 'start' }}>
            {common.startWithout}
          </Link>
        </Empty>
      ) : (
        <Table rows={outline(categories)} keyOf={({ name }) => name} columns={columns} />
      )}
      {editing && <EditCategoryDialog category={editing} onClose={() => setEditing(undefined)} />}
      {merging && <MergeCategoryDialog name={merging.name} onClose={() => setMerging(undefined)} />}
    </Card>
  );
}
