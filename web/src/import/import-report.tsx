import type { ReactNode } from 'react';
import type { ImportReport } from '../api/upload.ts';
import { common } from '../locale/common.ts';
import { whole } from '../locale/format.ts';
import { Figures } from '../ui/card.tsx';
import { Table } from '../ui/table.tsx';
import { t } from './messages.ts';

const MAX_LISTED = 30;

interface Props {
  report: ImportReport;
}

function Remarks({ report: { notices, problems, problemCount } }: Props): ReactNode {
  const lines = problems.map(({ line, message }) => `${line ? t.line(line) : ''}${message}`);
  const list = (texts: string[]): ReactNode =>
    [...new Set(texts)].slice(0, MAX_LISTED).map((text) => (
      <p key={text} className="muted small">
        {text}
      </p>
    ));
  return (
    <>
      {list(notices.map(({ message }) => message))}
      {problemCount > 0 && (
        <details open>
          <summary>{t.problems(problemCount)}</summary>
          {list(lines)}
        </details>
      )}
    </>
  );
}

export function Preview({ report }: Props): ReactNode {
  const [layout] = report.layouts;
  return (
    <>
      <h3>
        {[common.documentCount(report.documents), layout?.format.toUpperCase(), layout?.encoding]
          .filter(Boolean)
          .join(' · ')}
      </h3>
      <div className="chips">
        {report.labels.slice(0, MAX_LISTED).map(({ name, documents }) => (
          <span key={name} className="chip">
            {name} <span className="muted">{whole(documents)}</span>
          </span>
        ))}
      </div>
      <Table
        rows={report.preview}
        keyOf={(_, at) => at}
        columns={[
          {
            title: t.labels,
            cell: ({ labels }) => (labels?.length === 0 ? common.offTopic : (labels?.join(', ') ?? '–')),
          },
          {
            title: common.text,
            look: 'wide',
            cell: ({ title, text }) => (
              <span className="small">
                <b>{title}</b> {text}
              </span>
            ),
          },
        ]}
      />
      <Remarks report={report} />
    </>
  );
}

export function Outcome({ report }: Props): ReactNode {
  const counts = ['added', 'updated', 'unchanged'] as const;
  return (
    <>
      <Figures figures={counts.map((count) => [t[count], whole(report[count])])} />
      <Remarks report={report} />
    </>
  );
}
