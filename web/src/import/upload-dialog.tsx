import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { useWork } from '../api/hooks.ts';
import { type ImportMode, type ImportReport, type Stored, type UploadOptions, upload } from '../api/upload.ts';
import { UndoButton } from '../history/undo.tsx';
import { causeOf } from '../locale/reasons.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Spinner } from '../ui/loaded.tsx';
import { announce } from '../ui/toast.tsx';
import { Outcome, Preview } from './import-report.tsx';
import { summaryOf, t } from './messages.ts';
import { UploadFields } from './upload-fields.tsx';

interface Props {
  file: File;
  mode: ImportMode;
  /** How many more files wait their turn. */
  waiting: number;
  onClose(): void;
}

const storedBefore = (error: unknown): Stored | undefined =>
  error instanceof ApiError ? (error.report as Stored) : undefined;

/** Leaving the page while the file is still being sent would lose the import, so the browser asks first. */
async function whileHoldingPage<Result>(work: Promise<Result>): Promise<Result> {
  const hold = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', hold);
  return work.finally(() => removeEventListener('beforeunload', hold));
}

/** Shows what a dry run finds in the file, and imports it once the user agrees. */
export function UploadDialog({ file, mode, waiting, onClose }: Props): ReactNode {
  const { name: classifier } = useClassifier();
  const [options, setOptions] = useState<UploadOptions>({ mode });
  const [columns, setColumns] = useState<string[]>([]);

  async function preview(signal: AbortSignal): Promise<ImportReport> {
    const report = await upload(file, { ...options, classifier, dryRun: true }, signal).catch((error: ApiError) => {
      if (error.values.columns) setColumns(error.values.columns as string[]);
      throw error;
    });
    setColumns([...new Set(report.layouts.flatMap((layout) => layout.columns))]);
    return report;
  }
  const dryRun = useQuery({
    queryKey: ['never', useId(), options],
    queryFn: ({ signal }) => preview(signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const run = useWork(
    (chosen: UploadOptions) => whileHoldingPage(upload(file, { ...chosen, classifier })),
    (report) => announce(summaryOf(report)),
    (error) => {
      const stored = storedBefore(error);
      return [t.failed(file.name), causeOf(error), stored && t.storedBefore(summaryOf(stored))].join(' ');
    },
  );
  const partly = storedBefore(run.error);

  return (
    <Dialog title={waiting > 0 ? t.andMore(file.name, waiting) : file.name} shape="wide" onClose={onClose}>
      {run.isPending && <Spinner label={t.importing} />}
      {run.isSuccess && (
        <>
          <Outcome report={run.data} />
          <div className="row end">
            {run.data.change && <UndoButton change={run.data.change} onUndone={onClose} />}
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
          onSubmit={() => run.mutate(options)}
          onClose={onClose}
        >
          <UploadFields
            options={options}
            columns={columns}
            layout={dryRun.data?.layouts[0]}
            onChange={(change) => setOptions({ ...options, ...change })}
          />
          <Loaded answer={dryRun} waiting={t.reading}>
            {(report) => <Preview report={report} />}
          </Loaded>
          {partly?.change && (
            <div className="note row apart">
              {t.storedBefore(summaryOf(partly))}
              <UndoButton change={partly.change} onUndone={run.reset} />
            </div>
          )}
        </Form>
      )}
    </Dialog>
  );
}
