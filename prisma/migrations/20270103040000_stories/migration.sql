ALTER TABLE "Classifier"
    ADD COLUMN "nextStoryId" INTEGER NOT NULL DEFAULT 1,
    ADD COLUMN "regroupedRevision" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "hasUngrouped" BOOLEAN NOT NULL DEFAULT false;

-- The next settle groups them, or the first request that needs their stories.
UPDATE "Classifier" SET "hasUngrouped" = true WHERE "storedCount" > 0;

ALTER TABLE "Document" ADD COLUMN "storyId" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "PastDocument" ADD COLUMN "storyId" INTEGER NOT NULL DEFAULT 0;

CREATE INDEX "Document_classifierId_storyId_id_idx" ON "Document"("classifierId", "storyId", "id");

CREATE TABLE "StoryOutline" (
    "classifierId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "storyId" INTEGER NOT NULL,
    "outline" TEXT NOT NULL,

    CONSTRAINT "StoryOutline_pkey" PRIMARY KEY ("classifierId","documentId")
);
