import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { DocumentRow } from '../documents/document-row.tsx';
import { LabelStoryDocument, StoryDetailsDocument } from '../generated/operations.ts';
import { UndoButton } from '../history/undo.tsx';
import { select } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryName } from '../ui/category.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { LabelPicker } from '../ui/label-picker.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { daysOf, headlineOf } from './story-list.tsx';

function LabelStory({ story }: { story: string }): ReactNode {
  const { name: classifier } = useClassifier();
  const label = useAction(LabelStoryDocument);
  const done = label.data?.labelStory;
  return (
    <>
      <h3>{t.labelAll}</h3>
      <LabelPicker isBusy={label.isPending} onLabel={(labels) => label.mutate({ classifier, story, labels })} />
      <ErrorNote error={label.error} />
      {done && (
        <div className="row apart">
          {t.labelled(done.updated)}
          {done.id && <UndoButton change={done.id} onUndone={label.reset} />}
        </div>
      )}
    </>
  );
}

export function StoryDrawer({ id }: { id: string }): ReactNode {
  const answer = useAnswer(StoryDetailsDocument, { id }, 'write');
  const story = answer.data?.node?.__typename === 'Story' ? answer.data.node : undefined;
  return (
    <Dialog title={story ? headlineOf(story) : t.story} shape="drawer" onClose={() => select({ story: undefined })}>
      <Loaded answer={answer}>
        {() =>
          story ? (
            <>
              <p className="row">
                <CategoryName name={story.category?.name} none={t.uncategorised} />
                <span className="muted">
                  {t.reports(story.size)} · {daysOf(story)}
                </span>
              </p>
              <div className="chips">
                {story.keywords.map(({ term: { text } }) => (
                  <Link key={text} className="chip" to={{ view: 'documents', selections: { search: text } }}>
                    {text}
                  </Link>
                ))}
              </div>
              <LabelStory story={id} />
              <ul className="document-list">
                {story.documents.nodes.map((document) => (
                  <DocumentRow key={document.key} document={document} />
                ))}
              </ul>
              {story.documents.nodes.length < story.size && (
                <Link className="button" to={{ view: 'documents', selections: { story: id } }}>
                  {t.allDocuments}
                </Link>
              )}
            </>
          ) : (
            <p className="muted">{t.gone}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
