CREATE TYPE "Lineage" AS ENUM ('FIRST', 'SAME_SOURCE', 'OTHER_SOURCE');

CREATE TYPE "ChangeKind" AS ENUM ('LEARN', 'STORE', 'LABEL', 'FORGET', 'CATEGORIES', 'SETTINGS', 'DICTIONARY', 'UNDO', 'REVERT');

ALTER TABLE "Category"
    DROP COLUMN "mergedRevision",
    ADD COLUMN "formerNames" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "Document"
    ADD COLUMN "writtenRevision" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "lineage" "Lineage" NOT NULL DEFAULT 'FIRST',
    ADD COLUMN "relabelSource" TEXT;

CREATE TABLE "Change" (
    "classifierId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "kind" "ChangeKind" NOT NULL,
    "firstRevision" INTEGER NOT NULL,
    "revisions" INTEGER[],
    "at" TIMESTAMPTZ(3) NOT NULL,
    "sources" TEXT[],
    "added" INTEGER NOT NULL,
    "updated" INTEGER NOT NULL,
    "removed" INTEGER NOT NULL,
    "relabelled" INTEGER NOT NULL,
    "setupEdits" JSONB,
    "undoneBy" TEXT,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("classifierId","id")
);

-- It starts empty: "RetiredDocument" may hold what was forgotten, and is still deleted by the next settle.
CREATE TABLE "PastDocument" (
    "classifierId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "writtenRevision" INTEGER NOT NULL,
    "untilRevision" INTEGER NOT NULL,
    "replacedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "role" "Role" NOT NULL,
    "lineage" "Lineage" NOT NULL,
    "storedAt" TIMESTAMPTZ(3) NOT NULL,
    "publishedAt" TIMESTAMPTZ(3),
    "key" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT NOT NULL,
    "categoryIds" INTEGER[],
    "source" TEXT,
    "relabelSource" TEXT,
    "site" TEXT,
    "url" TEXT,
    "title" TEXT,
    "metadata" TEXT,
    "text" TEXT NOT NULL,

    CONSTRAINT "PastDocument_pkey" PRIMARY KEY ("classifierId","key","writtenRevision")
);

ALTER TABLE "PastDocument" ALTER COLUMN "text" SET STORAGE EXTERNAL;

CREATE INDEX "Change_classifierId_firstRevision_idx" ON "Change"("classifierId", "firstRevision");

CREATE INDEX "PastDocument_classifierId_replacedAt_idx" ON "PastDocument"("classifierId", "replacedAt");
