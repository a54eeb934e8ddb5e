import { BookA, SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { ClassifiersDocument, RoleCountsDocument } from '../generated/operations.ts';
import { AddDocuments } from '../import/add-documents.tsx';
import { JobsCard } from '../jobs/jobs-card.tsx';
import { SchedulesCard } from '../jobs/schedules-card.tsx';
import { common, roleNames } from '../locale/common.ts';
import { whole } from '../locale/format.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Card, Figures, PageHeading } from '../ui/card.tsx';
import { Link } from '../ui/link.tsx';
import { CategoriesCard } from './categories-card.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { DictionaryDialog } from './dictionary-dialog.tsx';
import { t } from './messages.ts';
import { SettingsDialog } from './settings-dialog.tsx';

function Totals(): ReactNode {
  const { name, documentCount, categories, termCount, revision } = useClassifier();
  const others = useAnswer(RoleCountsDocument, { classifier: name }, 'write').data?.classifier;
  return (
    <div className="card">
      <Figures
        figures={[
          [roleNames.TRAINING, whole(documentCount)],
          [roleNames.HELD_OUT, whole(others?.heldOut.totalCount)],
          [roleNames.UNLABELLED, whole(others?.unlabelled.totalCount)],
          [t.categories, whole(categories.length)],
          [t.terms, whole(termCount)],
          [t.revision, whole(revision)],
        ]}
      />
    </div>
  );
}

function ClassifiersCard(): ReactNode {
  const classifiers = useAnswer(ClassifiersDocument, {}, 'write').data?.classifiers ?? [];
  if (classifiers.length < 2) return null;
  return (
    <Card title={t.classifiers}>
      <ul className="divided">
        {classifiers.map(({ name, documentCount }) => (
          <li key={name} className="row apart">
            <Link className="plain" to={{ classifier: name }}>
              {name}
            </Link>
            <span className="muted small">{common.documentCount(documentCount)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function OverviewView(): ReactNode {
  const { name } = useClassifier();
  const { dialog } = useSelections();
  const close = (): void => select({ dialog: undefined }, 'replace');
  return (
    <>
      <PageHeading title={name} hint={t.hint}>
        <Button icon={BookA} onClick={() => select({ dialog: 'dictionary' })}>
          {t.dictionary}
        </Button>
        <Button icon={SlidersHorizontal} onClick={() => select({ dialog: 'settings' })}>
          {t.settings}
        </Button>
        <IconButton icon={Trash2} label={t.delete} onClick={() => select({ dialog: 'delete' })} />
      </PageHeading>
      <Totals />
      <div className="columns overview">
        <div className="stack">
          <CategoriesCard />
          <ClassifiersCard />
        </div>
        <div className="stack">
          <AddDocuments title={common.addDocuments} mode="labelled" />
          <SchedulesCard />
          <JobsCard />
        </div>
      </div>
      {dialog === 'dictionary' && <DictionaryDialog onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'delete' && <DeleteDialog onClose={close} />}
    </>
  );
}
