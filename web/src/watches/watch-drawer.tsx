import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import {
  DeleteWatchDocument,
  type DeliveredFragment,
  DeliveriesDocument,
  UpdateWatchDocument,
  type WatchedFragment,
} from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { percent } from '../locale/format.ts';
import { select, useSelections } from '../shell/address.ts';
import { Button } from '../ui/button.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Wording } from '../ui/wording.tsx';
import { t } from './messages.ts';
import { POLL_MS, WatchSummary } from './watch-summary.tsx';

const close = (): void => select({ watch: undefined });

function Delivery({ delivery, hasWebhook }: { delivery: DeliveredFragment; hasWebhook: boolean }): ReactNode {
  const { document, category, confidence, createdAt, deliveredAt, attempts, error } = delivery;
  const selections = useSelections();
  const waiting = error ? t.failed(attempts) : t.pending;
  return (
    <li className="stack tight">
      {document ? (
        <Link className="plain clipped" lang="zh" to={{ selections: { ...selections, document: document.key } }}>
          <strong>{document.title}</strong> {document.excerpt}
        </Link>
      ) : (
        <span className="muted">{t.forgotten}</span>
      )}
      <div className="row small">
        {category && <CategoryName name={category.name} />}
        <span className="muted">
          {category && `${percent(confidence)} · `}
          {moment(createdAt)}
        </span>
        {hasWebhook && deliveredAt && <span className="chip lit">{t.delivered}</span>}
        {hasWebhook && !deliveredAt && document && <span className="chip warning">{waiting}</span>}
        {error && !deliveredAt && <Wording remark={{ message: error }} />}
      </div>
    </li>
  );
}

function Controls({ id, name, paused, needsSecret }: WatchedFragment): ReactNode {
  const update = useAction(UpdateWatchDocument);
  return (
    <div className="with-actions">
      <Confirm
        title={common.deleteTitle(name)}
        submit={common.delete}
        hint={t.deleteHint}
        isDestructive
        work={() => request(DeleteWatchDocument, { id }).then(close)}
      >
        {(ask) => (
          <div>
            <Button icon={Trash2} onClick={ask}>
              {common.delete}
            </Button>
          </div>
        )}
      </Confirm>
      <Form
        action={update}
        submit={paused ? common.resume : common.pause}
        onSubmit={({ secret }) => update.mutate({ id, paused: !paused, secret })}
      >
        {needsSecret && (
          <Field label={t.secret} hint={t.needsSecret}>
            <input name="secret" required autoComplete="off" />
          </Field>
        )}
      </Form>
    </div>
  );
}

export function WatchDrawer({ id }: { id: string }): ReactNode {
  const answer = useAnswer(DeliveriesDocument, { id }, 'write', { refetchInterval: POLL_MS });
  const watch = answer.data?.node?.__typename === 'Watch' ? answer.data.node : undefined;
  return (
    <Dialog title={watch?.name ?? t.watches} shape="drawer" onClose={close}>
      <Loaded answer={answer}>
        {() =>
          watch ? (
            <>
              <WatchSummary {...watch} />
              <Controls {...watch} />
              <h3>{t.deliveries}</h3>
              <ul className="divided">
                {watch.deliveries.length === 0 && <li className="muted">{t.noDeliveries}</li>}
                {watch.deliveries.map((delivery) => (
                  <Delivery key={delivery.id} delivery={delivery} hasWebhook={watch.webhookHost !== null} />
                ))}
              </ul>
            </>
          ) : (
            <p className="muted">{t.gone}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
