import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { refreshAll } from '../api/cache.ts';
import { type UploadOptions, upload } from '../api/upload.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Spinner } from '../ui/loaded.tsx';
import { announce } from '../ui/toast.tsx';
import { Outcome, Preview } from './import-report.tsx';
import { t } from './messages.ts';
import { UploadFields } from './upload-fields.tsx';

/** Shows what a dry run finds in the file, and imports it once the user agrees. */
export function UploadDialog({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { name: classifier } = useClassifier();
  const [options, setOptions] = useState<UploadOptions>({ mode: 'labelled' });
  const dryRun = useQuery({
    queryKey: ['never', useId(), options],
    queryFn: ({ signal }) => upload(file, { ...options, classifier, dryRun: 'true' }, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const run = useMutation({
    mutationFn: () => upload(file, { ...options, classifier }),
    onSuccess: ({ documents }) => announce(t.imported(documents)),
    onSettled: refreshAll,
  });

  return (
    <Dialog title={file.name} shape="wide" onClose={onClose}>
      {run.isPending && <Spinner label={t.importing} />}
      {run.isSuccess && (
        <>
          <Outcome report={run.data} />
          <div className="row end">
            <Button look="primary" autoFocus onClick={onClose}>
              {t.done}
            </Button>
          </div>
        </>
      )}
      {(run.isIdle || run.isError) && (
        <Form
          action={run}
          submit={t.import}
          isIncomplete={dryRun.isFetching || !dryRun.data?.documents}
          onSubmit={() => run.mutate()}
          onClose={onClose}
        >
          <UploadFields
            options={options}
            layout={dryRun.data?.layouts[0]}
            onChange={(change) => setOptions({ ...options, ...change })}
          />
          <Loaded answer={dryRun} waiting={t.reading}>
            {(report) => <Preview report={report} />}
          </Loaded>
        </Form>
      )}
    </Dialog>
  );
}
