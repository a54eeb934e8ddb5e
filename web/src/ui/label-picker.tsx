import { type ReactNode, type SubmitEvent, useState } from 'react';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from './button.tsx';
import { CategoryInput, CategoryName, namesOf } from './category.tsx';
import { useShortcuts } from './shortcuts.ts';

const BUTTONS = 9;

interface Props {
  /** The categories to offer first. */
  likely?: string[];
  current?: string[];
  /** Digits choose, and with several labels `s` saves. */
  hasShortcuts?: boolean;
  isBusy: boolean;
  onLabel(labels: string[]): void;
}

/** One click labels. Where a document may have several labels, clicks toggle them until they are saved. */
export function LabelPicker({ likely = [], current, hasShortcuts, isBusy, onLabel }: Props): ReactNode {
  const { categories, settings } = useClassifier();
  const [draft, setDraft] = useState<string[]>();
  const chosen = draft ?? current;
  const offered = [...new Set([...likely, ...namesOf(categories)])].slice(0, BUTTONS);
  const names = [...new Set([...offered, ...(chosen ?? [])])];

  function save(labels: string[]): void {
    if (!isBusy) onLabel(labels);
  }
  function choose(name: string): void {
    if (!settings.multiLabel) save([name]);
    else setDraft(chosen?.includes(name) ? chosen.filter((other) => other !== name) : [...(chosen ?? []), name]);
  }
  function chooseNone(): void {
    setDraft(undefined);
    save([]);
  }
  function chooseTyped(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    choose(String(new FormData(event.currentTarget).get('category')).trim());
    event.currentTarget.reset();
  }

  const digits = Object.fromEntries(offered.map((name, at) => [at + 1, () => choose(name)]));
  useShortcuts(hasShortcuts ? { ...digits, 0: chooseNone, s: draft && (() => save(draft)) } : {});

  return (
    <div className="row label-picker">
      {names.map((name, at) => (
        <Button key={name} aria-pressed={chosen?.includes(name) ?? false} onClick={() => choose(name)}>
          {hasShortcuts && at < BUTTONS && <kbd>{at + 1}</kbd>}
          <CategoryName name={name} />
        </Button>
      ))}
      <Button aria-pressed={chosen?.length === 0} onClick={chooseNone}>
        {hasShortcuts && <kbd>0</kbd>}
        <CategoryName />
      </Button>
      <form onSubmit={chooseTyped}>
        <CategoryInput name="category" required aria-label={common.otherCategory} placeholder={common.otherCategory} />
      </form>
      {settings.multiLabel && (
        <Button look="primary" disabled={!draft} onClick={() => draft && save(draft)}>
          {hasShortcuts && <kbd>s</kbd>}
          {common.saveLabels}
        </Button>
      )}
    </div>
  );
}
