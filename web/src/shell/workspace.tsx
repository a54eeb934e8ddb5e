import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import type { ClassifiersQuery } from '../generated/operations.ts';
import { OverviewView } from '../overview/overview-view.tsx';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Loaded, Spinner } from '../ui/loaded.tsx';
import { address, type View } from './address.ts';
import { ClassifierContext, useLiveClassifier } from './classifier.ts';
import { CrashGuard } from './crash-guard.tsx';
import { t, viewNames } from './messages.ts';
import { Sidebar } from './sidebar.tsx';

// The charting and zooming libraries load only with the views that use them.
const LOADERS: Record<View, () => Promise<{ default: ComponentType }>> = {
  overview: async () => ({ default: OverviewView }),
  start: () => import('../start/start-view.tsx'),
  try: () => import('../try/try-view.tsx'),
  stories: () => import('../stories/stories-view.tsx'),
  keywords: () => import('../keywords/keywords-view.tsx'),
  tree: () => import('../tree/tree-view.tsx'),
  documents: () => import('../documents/documents-view.tsx'),
  evaluation: () => import('../evaluation/evaluation-view.tsx'),
  history: () => import('../history/history-view.tsx'),
};

/** Not Suspense, which keeps its fallback up for 300 ms however soon the script arrives. */
function LoadedView({ view }: { view: View }): ReactNode {
  const Component = useQuery({ queryKey: ['script', view], queryFn: LOADERS[view], throwOnError: true }).data?.default;
  return Component ? <Component /> : <Spinner />;
}

export function Workspace({ name, classifiers }: Pick<ClassifiersQuery, 'classifiers'> & { name: string }): ReactNode {
  const { view } = address.use();
  const summary = useLiveClassifier(name);
  const current = summary.data?.classifier;
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${viewNames[view]} · ${name} · Fenlei`;
    scrollTo(0, 0);
  }, [view, name]);

  return (
    <div className="workspace">
      <Button className="skip" onClick={() => main.current?.focus()}>
        {t.skip}
      </Button>
      <Sidebar classifiers={classifiers} current={current} />
      <main ref={main} tabIndex={-1} className="stack">
        {current ? (
          <ClassifierContext value={current}>
            <CrashGuard key={view}>
              <LoadedView view={view} />
            </CrashGuard>
          </ClassifierContext>
        ) : (
          <Loaded answer={summary}>
            {() => <Empty icon={SearchX} title={t.missing(name)} hint={t.missingHint} />}
          </Loaded>
        )}
      </main>
    </div>
  );
}
