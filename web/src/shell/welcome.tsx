import type { ReactNode } from 'react';
import { CreateClassifier } from './create-classifier.tsx';
import { t } from './messages.ts';
import { Preferences } from './preferences.tsx';

/** The page before there is a classifier to show. */
export function Doorway({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="doorway stack">
      <img src="/icon.svg" alt="" width={48} height={48} />
      <h1>{title}</h1>
      <div className="card stack">{children}</div>
      <Preferences />
    </main>
  );
}

export function Welcome(): ReactNode {
  return (
    <>
      <p>{t.welcomeHint}</p>
      <CreateClassifier />
      <p className="muted">
        {t.sampleHint} <code>fenlei serve --sample</code>
      </p>
    </>
  );
}
