import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportMode } from '../api/upload.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { CrawlDialog } from './crawl-dialog.tsx';
import { Dropzone } from './dropzone.tsx';
import { t } from './messages.ts';

interface Props {
  title: string;
  mode: ImportMode;
  children?: ReactNode;
}

export function AddDocuments({ title, mode, children }: Props): ReactNode {
  const crawling = useDialog();
  const crawl = (
    <Button icon={Globe} onClick={crawling.open}>
      {t.crawl}
    </Button>
  );
  return (
    <Card title={title} actions={crawl}>
      <Dropzone mode={mode} />
      {children}
      {crawling.isOpen && <CrawlDialog onClose={crawling.close} />}
    </Card>
  );
}
