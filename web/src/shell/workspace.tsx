import { SearchX } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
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
const COMPONENTS: Record<View, ComponentType> = {
  overview: OverviewView,
  try: lazy(() => import('../try/try-view.tsx')),
  keywords: lazy(() => import('../keywords/keywords-view.tsx')),
  tree: lazy(() => import('../tree/tree-view.tsx')),
  documents: lazy(() => import('../documents/documents-view.tsx')),
  evaluation: lazy(() => import('../evaluation/evaluation-view.tsx')),
};

export function Workspace({ name, classifiers }: ClassifiersQuery & { name: string }): ReactNode {
  const { view } = address.use();
  const summary = useLiveClassifier(name);
  const current = summary.data?.classifier;
  const main = useRef<HTMLElement>(null);
  const Component = COMPONENTS[view];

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
              <Suspense fallback={<Spinner />}>
                <Component />
              </Suspense>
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
