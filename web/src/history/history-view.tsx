import type { ReactNode } from 'react';
import { useSelections } from '../shell/address.ts';
import { viewNames } from '../shell/messages.ts';
import { PageHeading } from '../ui/card.tsx';
import { AgreementCard } from './agreement-card.tsx';
import { ChangesCard } from './changes-card.tsx';
import { ComparisonDrawer } from './comparison.tsx';
import { t } from './messages.ts';
import { VersionsCard } from './versions-card.tsx';

export default function HistoryView(): ReactNode {
  const { comparison } = useSelections();
  return (
    <>
      <PageHeading title={viewNames.history} hint={t.hint} />
      <div className="columns">
        <ChangesCard />
        <div className="stack">
          <VersionsCard />
          <AgreementCard />
        </div>
      </div>
      {comparison && <ComparisonDrawer key={comparison} id={comparison} />}
    </>
  );
}
