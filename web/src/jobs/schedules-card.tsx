import { Pause, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import {
  DeleteScheduleDocument,
  PauseScheduleDocument,
  type RepeatingFragment,
  SchedulesDocument,
} from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { useClassifier } from '../shell/classifier.ts';
import { IconButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { CrawlAddresses } from './crawl-summary.tsx';
import { t } from './messages.ts';

// No subscription announces a run.
const POLL_MS = 20_000;

function ScheduleRow({ id, repeat, paused, nextAt, crawl }: RepeatingFragment): ReactNode {
  const pause = useAction(PauseScheduleDocument);
  return (
    <li className="with-actions">
      <div>
        <CrawlAddresses {...crawl} />
        <p className="small">
          <code>{repeat}</code> {nextAt ? t.nextRun(moment(nextAt)) : common.paused}
        </p>
      </div>
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? common.resume : common.pause}
        disabled={pause.isPending}
        onClick={() => pause.mutate({ id, paused: !paused })}
      />
      <Confirm
        title={t.endSchedule}
        submit={common.delete}
        hint={t.endScheduleHint}
        isDestructive
        work={() => request(DeleteScheduleDocument, { id })}
      >
        {(ask) => <IconButton icon={Trash2} label={t.endSchedule} onClick={ask} />}
      </Confirm>
      <ErrorNote error={pause.error} />
    </li>
  );
}

export function SchedulesCard(): ReactNode {
  const answer = useAnswer(SchedulesDocument, { classifier: useClassifier().name }, 'write', {
    refetchInterval: POLL_MS,
  });
  const schedules = answer.data?.classifier?.schedules ?? [];
  if (schedules.length === 0) return null;
  return (
    <Card title={t.schedules}>
      <ul className="divided">
        {schedules.map((schedule) => (
          <ScheduleRow key={schedule.id} {...schedule} />
        ))}
      </ul>
    </Card>
  );
}
