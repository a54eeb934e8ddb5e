import type { ReactNode } from 'react';
import { request } from '../api/client.ts';
import { useAnswer, useWork } from '../api/hooks.ts';
import { ConfigureDocument, LatestEncodingDocument, type Method, TrainDocument } from '../generated/operations.ts';
import { JobOutlook } from '../jobs/job-progress.tsx';
import { useClassifier } from '../shell/classifier.ts';
import { ErrorNote } from '../ui/error-note.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { t } from './messages.ts';

export function SemanticSwitch(): ReactNode {
  const { name: classifier, settings } = useClassifier();
  const isOn = settings.method === 'SEMANTIC';
  const encoding = useAnswer(LatestEncodingDocument, isOn ? { classifier } : null, 'write');
  const choose = useWork(async (method: Method) => {
    await request(ConfigureDocument, { classifier, settings: { method } });
    await request(TrainDocument, { classifier });
  });
  return (
    <div className="card stack tight">
      <Checkbox
        label={t.semantic}
        checked={isOn}
        disabled={choose.isPending}
        onChange={() => choose.mutate(isOn ? 'LINEAR' : 'SEMANTIC')}
      />
      <p className="muted small">{t.semanticHint}</p>
      <ErrorNote error={choose.error} />
      <JobOutlook job={encoding.data?.classifier?.jobs[0]} />
    </div>
  );
}
