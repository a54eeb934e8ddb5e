import './import.css';
import { Globe, Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { common } from '../locale/common.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { CrawlDialog } from './crawl-dialog.tsx';
import { t } from './messages.ts';
import { UploadDialog } from './upload-dialog.tsx';

export function AddDocuments(): ReactNode {
  const [file, setFile] = useState<File>();
  const [isOver, setOver] = useState(false);
  const crawling = useDialog();

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') setFile(event.dataTransfer.files[0]);
  }

  return (
    <Card
      title={common.addDocuments}
      actions={
        <Button icon={Globe} onClick={crawling.open}>
          {t.crawl}
        </Button>
      }
    >
      <label className={isOver ? 'dropzone over' : 'dropzone'} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
        <Upload />
        <strong>{t.drop}</strong>
        <span className="muted small">{t.formats}</span>
        <input
          type="file"
          onChange={({ target }) => {
            setFile(target.files?.[0]);
            // So that choosing the same file again counts as a change.
            target.value = '';
          }}
        />
      </label>
      {file && <UploadDialog file={file} onClose={() => setFile(undefined)} />}
      {crawling.isOpen && <CrawlDialog onClose={crawling.close} />}
    </Card>
  );
}
