import './import.css';
import { Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import type { ImportMode } from '../api/upload.ts';
import { t } from './messages.ts';
import { RecentImports } from './recent-imports.tsx';
import { UploadDialog } from './upload-dialog.tsx';

let filesChosen = 0;

/** Takes any number of files, and previews each in turn. */
export function Dropzone({ mode }: { mode: ImportMode }): ReactNode {
  const [queue, setQueue] = useState<{ id: number; file: File }[]>([]);
  const [isOver, setOver] = useState(false);
  const [first] = queue;

  function add(files: FileList | null): void {
    setQueue([...queue, ...Array.from(files ?? [], (file) => ({ id: ++filesChosen, file }))]);
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover' && !first);
    if (event.type === 'drop') add(event.dataTransfer.files);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it also catches a file dropped on the open dialog.
    <div className="stack" onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <label className={isOver ? 'dropzone over' : 'dropzone'}>
        <Upload />
        <strong>{t.drop}</strong>
        <span className="muted small">{t.formats}</span>
        <input
          type="file"
          multiple
          onChange={({ target }) => {
            add(target.files);
            // So that choosing the same file again counts as a change.
            target.value = '';
          }}
        />
      </label>
      <RecentImports />
      {first && (
        <UploadDialog
          key={first.id}
          file={first.file}
          mode={mode}
          waiting={queue.length - 1}
          onClose={() => setQueue((before) => before.filter((other) => other !== first))}
        />
      )}
    </div>
  );
}
