import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { DocumentDrawer } from '../documents/document-reader.tsx';
import { t as evaluation } from '../evaluation/messages.ts';
import {
  type ComparedFragment,
  CompareVersionsDocument,
  ComparisonDocument,
  type SideFragment,
} from '../generated/operations.ts';
import { JobOutlook } from '../jobs/job-progress.tsx';
import { common } from '../locale/common.ts';
import { percent, whole } from '../locale/format.ts';
import { select, useSelections } from '../shell/address.ts';
import { PRESENT, useClassifier } from '../shell/classifier.ts';
import { Figures } from '../ui/card.tsx';
import { Labels } from '../ui/category.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { effectNames, t } from './messages.ts';

const nameOf = (version: string): string => (version === PRESENT ? t.present : version);

const COLUMNS: Column<SideFragment>[] = [
  { title: t.version, look: 'wide', cell: ({ version }) => nameOf(version) },
  { title: evaluation.accuracy, look: 'figure', cell: ({ score }) => percent(score.served?.accuracy) },
  { title: evaluation.precision, look: 'figure spare', cell: ({ score }) => percent(score.served?.precision) },
  { title: evaluation.recall, look: 'figure', cell: ({ score }) => percent(score.served?.recall) },
  { title: evaluation.falseAlarms, look: 'figure', cell: ({ score }) => whole(score.served?.falseAlarms) },
];

export function CompareForm({ names }: { names: string[] }): ReactNode {
  const { name: classifier } = useClassifier();
  const compare = useAction(CompareVersionsDocument, ({ compareVersions: { id } }) => select({ comparison: id }));
  const options = Object.fromEntries([PRESENT, ...names].map((name) => [name, nameOf(name)]));
  return (
    <Form action={compare} submit={t.compare} onSubmit={({ from, to }) => compare.mutate({ classifier, from, to })}>
      <div className="pair">
        <Field label={t.from}>
          <Select name="from" defaultValue={names[0]} options={options} />
        </Field>
        <Field label={t.to}>
          <Select name="to" defaultValue={PRESENT} options={options} />
        </Field>
      </div>
    </Form>
  );
}

function Differences({ comparison }: { comparison: ComparedFragment }): ReactNode {
  const selections = useSelections();
  const { from, to, documentCount, reprintCount, fixed, broken, stillWrong, differences } = comparison;
  const unlisted = fixed + broken + stillWrong - differences.length;
  return (
    <>
      <p className="muted">
        {t.scoredOn(documentCount)} {reprintCount > 0 && evaluation.reprints(reprintCount)}
      </p>
      <Table rows={[from, to]} keyOf={(_, at) => at} columns={COLUMNS} />
      <Figures
        figures={[
          [effectNames.FIXED, whole(fixed)],
          [effectNames.BROKEN, whole(broken)],
          [effectNames.STILL_WRONG, whole(stillWrong)],
        ]}
      />
      <ul className="document-list">
        {differences.map(
          ({ document, effect, from, to }) =>
            document && (
              <li key={document.key}>
                <Link className="document-row" to={{ selections: { ...selections, document: document.key } }}>
                  <span className="clipped" lang="zh">
                    <strong>{document.title}</strong> {document.excerpt}
                  </span>
                  <span className="row small">
                    <span className={effect === 'FIXED' ? 'chip lit' : 'chip warning'}>{effectNames[effect]}</span>
                    <Labels names={from.categories} none={t.rejected} /> →{' '}
                    <Labels names={to.categories} none={t.rejected} />
                  </span>
                </Link>
              </li>
            ),
        )}
      </ul>
      {unlisted > 0 && <p className="muted small">{common.more(unlisted)}</p>}
    </>
  );
}

export function ComparisonDrawer({ id }: { id: string }): ReactNode {
  const { document } = useSelections();
  const answer = useAnswer(ComparisonDocument, { id }, 'settle');
  return (
    <>
      <Dialog title={t.comparison} shape="drawer" onClose={() => select({ comparison: undefined })}>
        <Loaded answer={answer}>
          {({ job }) => {
            if (!job) return <p className="muted">{t.comparisonGone}</p>;
            return job.result?.__typename === 'Comparison' ? (
              <Differences comparison={job.result} />
            ) : (
              <JobOutlook job={job} />
            );
          }}
        </Loaded>
      </Dialog>
      {document && <DocumentDrawer documentKey={document} />}
    </>
  );
}
