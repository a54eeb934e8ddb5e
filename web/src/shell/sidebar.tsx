import {
  ChartBar,
  Files,
  FlaskConical,
  History,
  LayoutDashboard,
  type LucideIcon,
  Network,
  Newspaper,
  Plus,
  Sprout,
  Target,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isDisconnected } from '../api/socket.ts';
import type { ClassifiersQuery, SummaryFragment } from '../generated/operations.ts';
import { IconButton } from '../ui/button.tsx';
import { Dialog, useDialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { address, go, VIEWS, type View } from './address.ts';
import { CreateClassifier } from './create-classifier.tsx';
import { t, viewNames } from './messages.ts';
import { Preferences } from './preferences.tsx';

const ICONS: Record<View, LucideIcon> = {
  overview: LayoutDashboard,
  start: Sprout,
  try: FlaskConical,
  stories: Newspaper,
  keywords: ChartBar,
  tree: Network,
  documents: Files,
  evaluation: Target,
  history: History,
};

function Status({ revision, settledRevision }: SummaryFragment): ReactNode {
  const progress = revision > settledRevision ? 'settling' : 'settled';
  const state = isDisconnected.use() ? 'reconnecting' : progress;
  return (
    <p className={`status ${state}`} title={t[state]}>
      <span>{t[state]}</span>
    </p>
  );
}

export function Sidebar({
  classifiers,
  current,
}: Pick<ClassifiersQuery, 'classifiers'> & { current?: SummaryFragment | null }): ReactNode {
  const here = address.use();
  const creating = useDialog();
  const names = new Set([...classifiers.map(({ name }) => name), here.classifier]);
  return (
    <header className="sidebar">
      <div className="brand">
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span>
          Fenlei <small lang="zh-CN">分类</small>
        </span>
      </div>
      <div className="switcher">
        <Select
          aria-label={t.classifier}
          value={here.classifier}
          options={[...names]}
          onChange={(classifier) => go({ classifier })}
        />
        <IconButton icon={Plus} label={t.newClassifier} onClick={creating.open} />
      </div>
      <nav aria-label={t.views}>
        {VIEWS.map((view) => {
          const Icon = ICONS[view];
          return (
            <Link key={view} to={{ view }} aria-current={view === here.view ? 'page' : undefined}>
              <Icon />
              {viewNames[view]}
            </Link>
          );
        })}
      </nav>
      <footer>
        {current && <Status {...current} />}
        <Preferences />
      </footer>
      {creating.isOpen && (
        <Dialog title={t.newClassifier} onClose={creating.close}>
          <CreateClassifier />
        </Dialog>
      )}
    </header>
  );
}
