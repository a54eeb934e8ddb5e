import type { ReactNode } from 'react';
import { useWork } from '../api/hooks.ts';
import { labelList } from '../documents/labelling.ts';
import { UndoButton } from '../history/undo.tsx';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { namesOf } from '../ui/category.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { LabelPicker } from '../ui/label-picker.tsx';
import { Signal } from '../ui/signal.ts';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';
import { type Taught, teach } from './teach.ts';

// Outside the card, so that a lesson can still be undone after leaving its text and coming back.
const taught = new Signal<(Taught & { classifier: string; text: string })[]>([]);

export function TeachCard({ text, likely }: { text: string; likely: string[] }): ReactNode {
  const { name: classifier, categories } = useClassifier();
  const lessons = taught.use().filter((lesson) => lesson.classifier === classifier && lesson.text === text);
  const learn = useWork(
    (labels: string[]) => teach(classifier, text, labels),
    (lesson) => {
      announce(t[lesson.effect](labelList(lesson.labels)));
      taught.set([...taught.value, { ...lesson, classifier, text }]);
    },
  );
  const last = lessons.findLastIndex(({ change }) => change);
  const change = lessons[last]?.change;
  const dropUndone = (): void => taught.set(taught.value.filter((lesson) => !lessons.slice(last).includes(lesson)));
  // The buttons keep their places when learning changes the ranking.
  const offered = namesOf(categories).filter((name) => likely.includes(name));
  return (
    <Card title={t.teach} hint={t.teachHint} actions={change && <UndoButton change={change} onUndone={dropUndone} />}>
      <LabelPicker
        key={lessons.length}
        likely={offered}
        current={lessons.at(-1)?.labels}
        isBusy={learn.isPending}
        onLabel={learn.mutate}
      />
      <ErrorNote error={learn.error} />
    </Card>
  );
}
