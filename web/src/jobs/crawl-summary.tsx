import type { ReactNode } from 'react';
import type { ListedJobFragment, RepeatingFragment } from '../generated/operations.ts';
import { roleNames } from '../locale/common.ts';
import { Labels } from '../ui/category.tsx';
import { Dialog, useDialog } from '../ui/dialog.tsx';
import { CrawlReport } from './crawl-report.tsx';
import { t } from './messages.ts';

export function CrawlAddresses(crawl: RepeatingFragment['crawl']): ReactNode {
  const addresses = [...crawl.urls, crawl.searchTemplate ?? []].flat();
  return (
    <p className="muted small clipped" title={addresses.join('\n')}>
      {addresses.join(' · ')}
    </p>
  );
}

/** What a crawl was asked to do and, however it ended, what it did. */
export function CrawlSummary({ job: { id, crawl, result } }: { job: ListedJobFragment }): ReactNode {
  const report = useDialog();
  if (!crawl) return null;
  const found = result?.__typename === 'CrawlReport' ? result : undefined;
  return (
    <>
      <CrawlAddresses {...crawl} />
      <div className="row small">
        {crawl.labels ? <Labels names={crawl.labels} /> : <span className="muted">{roleNames.UNLABELLED}</span>}
        {found &&
          (found.stored + found.duplicates + found.unchanged + found.forgotten === 0 ? (
            <span className="chip warning">{t.nothingFound}</span>
          ) : (
            t.newArticles(found.stored)
          ))}
        {found && (
          <button type="button" className="chip lit" onClick={report.open}>
            {t.report}
          </button>
        )}
      </div>
      {report.isOpen && (
        <Dialog title={t.report} shape="drawer" onClose={report.close}>
          <CrawlReport id={id} />
        </Dialog>
      )}
    </>
  );
}
