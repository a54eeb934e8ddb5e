import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { CrawlResultDocument } from '../generated/operations.ts';
import { whole } from '../locale/format.ts';
import { Figures } from '../ui/card.tsx';
import { OutsideLink } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Wording } from '../ui/wording.tsx';
import { t } from './messages.ts';

export function CrawlReport({ id }: { id: string }): ReactNode {
  const answer = useAnswer(CrawlResultDocument, { id }, 'write');
  return (
    <Loaded answer={answer}>
      {({ job }) => {
        if (job?.result?.__typename !== 'CrawlReport') return null;
        const { fetched, stored, duplicates, unchanged, forgotten, queries, failures } = job.result;
        return (
          <>
            <Figures
              figures={[
                [t.fetched, whole(fetched)],
                [t.stored, whole(stored)],
                [t.duplicates, whole(duplicates)],
                [t.unchanged, whole(unchanged)],
                [t.forgotten, whole(forgotten)],
              ]}
            />
            {queries.length > 0 && <h3>{t.queries}</h3>}
            {queries.join(' · ')}
            {failures.length > 0 && <h3>{t.failures}</h3>}
            <ul className="divided">
              {failures.map(({ url, reason }) => (
                <li key={url}>
                  <OutsideLink url={url} />
                  <div className="muted small">
                    <Wording remark={{ message: reason }} />
                  </div>
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
