import { Plus } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from './button.tsx';
import { CategoryInput, CategoryName, namesOf, useMeant } from './category.tsx';
import { useShortcuts } from './shortcuts.ts';

const BUTTONS = 9;

interface Props {
  /** The categories to offer first. */
  likely?: string[];
  current?: string[];
  /** Digits choose, and with several labels `s` saves. */
  hasShortcuts?: boolean;
  /** The buttons wait, though the keys do not. */
  isPaused?: boolean;
  isBusy: boolean;
  onLabel(labels: string[]): void;
}

/** One click labels. Where a document may have several labels, clicks toggle them until they are saved. */
export function LabelPicker({ likely = [], current, hasShortcuts, isPaused, isBusy, onLabel }: Props): ReactNode {
  const { categories, settings } = useClassifier();
  const [draft, setDraft] = useState<string[]>();
  const [typed, setTyped] = useState('');
  const meant = useMeant()(typed);
  const chosen = draft ?? current;
  const offered = [...new Set([...likely, ...namesOf(categories)])].slice(0, BUTTONS);
  const names = [...new Set([...offered, ...(chosen ?? [])])];
  const withTyped = meant.name ? [...new Set([...(chosen ?? []), meant.name])] : chosen;

  function save(labels: string[]): void {
    if (isBusy) return;
    if (settings.multiLabel) setDraft(labels);
    setTyped('');
    onLabel(labels);
  }
  function choose(name: string): void {
    if (!settings.multiLabel) save([name]);
    else setDraft(chosen?.includes(name) ? chosen.filter((other) => other !== name) : [...(chosen ?? []), name]);
  }
  function chooseTyped(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!meant.name) return;
    if (!settings.multiLabel) save([meant.name]);
    else {
      setDraft(withTyped);
      setTyped('');
    }
  }

  const saveAll = withTyped && (() => save(withTyped));
  const digits = Object.fromEntries(offered.map((name, at) => [at + 1, () => choose(name)]));
  useShortcuts(hasShortcuts ? { ...digits, 0: () => save([]), s: settings.multiLabel ? saveAll : undefined } : {});

  return (
    <fieldset className="row label-picker" disabled={isPaused} aria-busy={isBusy}>
      {names.map((name, at) => (
        <Button key={name} aria-pressed={chosen?.includes(name) ?? false} onClick={() => choose(name)}>
          {hasShortcuts && at < offered.length && <kbd>{at + 1}</kbd>}
          <CategoryName name={name} />
        </Button>
      ))}
      <Button aria-pressed={chosen?.length === 0} onClick={() => save([])}>
        {hasShortcuts && <kbd>0</kbd>}
        <CategoryName />
      </Button>
      <form className="row" onSubmit={chooseTyped}>
        <CategoryInput
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          aria-label={common.otherCategory}
          placeholder={common.otherCategory}
        />
        {meant.name && (
          <Button type="submit" icon={meant.isNew ? Plus : undefined}>
            {meant.isNew ? (
              <span className="clipped">{common.createCategory(meant.name)}</span>
            ) : (
              <CategoryName name={meant.name} />
            )}
          </Button>
        )}
      </form>
      {settings.multiLabel && (
        <Button look="primary" disabled={!saveAll} onClick={saveAll}>
          {hasShortcuts && <kbd>s</kbd>}
          {common.saveLabels}
        </Button>
      )}
    </fieldset>
  );
}
