import { type ReactNode, useState } from 'react';
import type { Finding, ImportReport } from '../api/upload.ts';
import { common } from '../locale/common.ts';
import { whole } from '../locale/format.ts';
import { Button } from '../ui/button.tsx';
import { Figures } from '../ui/card.tsx';
import { Table } from '../ui/table.tsx';
import { Wording } from '../ui/wording.tsx';
import { t } from './messages.ts';

const MAX_LISTED = 30;

interface Props {
  report: ImportReport;
}

function Findings({ findings, total }: { findings: Finding[]; total: number }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? findings : findings.slice(0, MAX_LISTED);
  const isOfSeveralFiles = new Set(findings.map(({ file }) => file)).size > 1;
  return (
    <ul className="muted small">
      {shown.map((finding, at) => (
        <li key={at}>
          {isOfSeveralFiles && `${finding.file} · `}
          {finding.line ? t.line(finding.line) : ''}
          <Wording remark={finding} />
        </li>
      ))}
      {shown.length < total && (
        <li className="row">
          {common.more(total - shown.length)}
          {shown.length < findings.length && (
            <Button look="quiet" onClick={() => setShowsAll(true)}>
              {common.showMore}
            </Button>
          )}
        </li>
      )}
    </ul>
  );
}

function Remarks({ report: { notices, problems, problemCount } }: Props): ReactNode {
  return (
    <>
      {notices.length > 0 && <Findings findings={notices} total={notices.length} />}
      {problemCount > 0 && (
        <details open>
          <summary>{t.problems(problemCount)}</summary>
          <Findings findings={problems} total={problemCount} />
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
      {report.updated + report.unchanged > 0 && <p>{t.effect(report.added, report.updated, report.unchanged)}</p>}
      {report.withdrawn > 0 && <p className="note">{t.withdrawn(report.withdrawn)}</p>}
      <div className="chips">
        {report.labels.slice(0, MAX_LISTED).map(({ name, documents }) => (
          <span key={name} className="chip">
            {name} <span className="muted">{whole(documents)}</span>
            {report.newCategories.includes(name) && <span className="muted">· {t.isNew}</span>}
          </span>
        ))}
        {report.labels.length > MAX_LISTED && (
          <span className="muted small">{common.more(report.labels.length - MAX_LISTED)}</span>
        )}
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
