-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('TRAINING', 'HELD_OUT', 'UNLABELLED');

-- CreateEnum
CREATE TYPE "JobKind" AS ENUM ('SETTLE', 'EVALUATE', 'TUNE', 'CRAWL', 'DICTIONARY');

-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED');

-- CreateTable
CREATE TABLE "Classifier" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "words" TEXT[],
    "stopWords" TEXT[],
    "revision" INTEGER NOT NULL DEFAULT 0,
    "trainingRevision" INTEGER NOT NULL DEFAULT 0,
    "dictionaryRevision" INTEGER NOT NULL DEFAULT 0,
    "settledRevision" INTEGER NOT NULL DEFAULT 0,
    "fittedRevision" INTEGER NOT NULL DEFAULT 0,
    "snapshotBytes" INTEGER NOT NULL DEFAULT 0,
    "temperatures" JSONB,
    "treeHash" TEXT,
    "documentCount" INTEGER NOT NULL DEFAULT 0,
    "storedCount" INTEGER NOT NULL DEFAULT 0,
    "termCount" INTEGER NOT NULL DEFAULT 0,
    "nextDocumentId" INTEGER NOT NULL DEFAULT 1,
    "nextTermId" INTEGER NOT NULL DEFAULT 0,
    "nextCategoryId" INTEGER NOT NULL DEFAULT 0,
    "writtenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "unsettledSince" TIMESTAMPTZ(3),
    "restUntil" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Classifier_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Category" (
    "classifierId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT,
    "parentId" INTEGER,
    "mergedInto" INTEGER,
    "mergedRevision" INTEGER,
    "documentCount" INTEGER NOT NULL DEFAULT 0,
    "characters" BIGINT NOT NULL DEFAULT 0,
    "tokens" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "Category_pkey" PRIMARY KEY ("classifierId","id")
);

-- CreateTable
CREATE TABLE "Document" (
    "classifierId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "role" "Role" NOT NULL,
    "characters" INTEGER NOT NULL,
    "storedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "publishedAt" TIMESTAMPTZ(3),
    "key" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "categoryIds" INTEGER[],
    "source" TEXT,
    "site" TEXT,
    "fingerprint" TEXT,
    "url" TEXT,
    "title" TEXT,
    "metadata" TEXT,
    "termIds" INTEGER[],
    "termCounts" INTEGER[],
    "text" TEXT NOT NULL,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("classifierId","id")
);

-- CreateTable
CREATE TABLE "RetiredDocument" (
    "classifierId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "retiredRevision" INTEGER NOT NULL,
    "role" "Role" NOT NULL,
    "hash" TEXT NOT NULL,
    "categoryIds" INTEGER[],
    "title" TEXT,
    "termIds" INTEGER[],
    "termCounts" INTEGER[],
    "text" TEXT NOT NULL,

    CONSTRAINT "RetiredDocument_pkey" PRIMARY KEY ("classifierId","revision","id")
);

-- CreateTable
CREATE TABLE "Prediction" (
    "classifierId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "categoryId" INTEGER,
    "confidence" DOUBLE PRECISION NOT NULL,
    "revision" INTEGER NOT NULL,
    "fittedRevision" INTEGER NOT NULL,

    CONSTRAINT "Prediction_pkey" PRIMARY KEY ("classifierId","documentId")
);

-- CreateTable
CREATE TABLE "Term" (
    "id" INTEGER NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "documentFrequency" INTEGER NOT NULL,
    "storedFrequency" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "Term_pkey" PRIMARY KEY ("id","classifierId")
);

-- CreateTable
CREATE TABLE "TermStatistic" (
    "classifierId" INTEGER NOT NULL,
    "termId" INTEGER NOT NULL,
    "categoryId" INTEGER NOT NULL,
    "documentFrequency" INTEGER NOT NULL,
    "termFrequency" BIGINT NOT NULL,

    CONSTRAINT "TermStatistic_pkey" PRIMARY KEY ("classifierId","termId","categoryId")
);

-- CreateTable
CREATE TABLE "ModelChunk" (
    "classifierId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "ModelChunk_pkey" PRIMARY KEY ("classifierId","revision","position")
);

-- CreateTable
CREATE TABLE "WordString" (
    "classifierId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "categoryId" INTEGER NOT NULL,
    "words" TEXT[],

    CONSTRAINT "WordString_pkey" PRIMARY KEY ("classifierId","position")
);

-- CreateTable
CREATE TABLE "TreeNode" (
    "classifierId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "parent" INTEGER,
    "depth" INTEGER NOT NULL,
    "branchMin" INTEGER,
    "branchMax" INTEGER,
    "wordString" INTEGER,
    "informationGain" DOUBLE PRECISION,
    "categoryId" INTEGER,
    "confidence" DOUBLE PRECISION NOT NULL,
    "documentCount" INTEGER NOT NULL,
    "categoryIds" INTEGER[],
    "categoryCounts" INTEGER[],

    CONSTRAINT "TreeNode_pkey" PRIMARY KEY ("classifierId","position")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" SERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "kind" "JobKind" NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'QUEUED',
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "input" JSONB NOT NULL,
    "checkpoint" JSONB,
    "result" JSONB,
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "heartbeatAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Classifier_name_key" ON "Classifier"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Category_classifierId_name_key" ON "Category"("classifierId", "name");

-- CreateIndex
CREATE INDEX "Document_classifierId_revision_id_idx" ON "Document"("classifierId", "revision", "id");

-- CreateIndex
CREATE INDEX "Document_classifierId_role_publishedAt_idx" ON "Document"("classifierId", "role", "publishedAt");

-- CreateIndex
CREATE INDEX "Document_termIds_idx" ON "Document" USING GIN ("termIds");

-- CreateIndex
CREATE UNIQUE INDEX "Document_key_classifierId_key" ON "Document"("key", "classifierId");

-- CreateIndex
CREATE INDEX "Prediction_classifierId_confidence_documentId_idx" ON "Prediction"("classifierId", "confidence", "documentId");

-- CreateIndex
CREATE UNIQUE INDEX "Term_classifierId_text_key" ON "Term"("classifierId", "text");

-- CreateIndex
CREATE INDEX "Job_classifierId_kind_idx" ON "Job"("classifierId", "kind");

-- AddForeignKey
ALTER TABLE "Category" ADD CONSTRAINT "Category_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelChunk" ADD CONSTRAINT "ModelChunk_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Byte order is quicker to index, serves prefix searches, and is the same on every server.
ALTER TABLE "Term" ALTER COLUMN "text" TYPE TEXT COLLATE "C";
ALTER TABLE "Document" ALTER COLUMN "key" TYPE TEXT COLLATE "C";

-- Compression gains little on these and would take most of an import's time.
ALTER TABLE "Document"
    ALTER COLUMN "text" SET STORAGE EXTERNAL,
    ALTER COLUMN "termIds" SET STORAGE EXTERNAL,
    ALTER COLUMN "termCounts" SET STORAGE EXTERNAL;
ALTER TABLE "RetiredDocument"
    ALTER COLUMN "text" SET STORAGE EXTERNAL,
    ALTER COLUMN "termIds" SET STORAGE EXTERNAL,
    ALTER COLUMN "termCounts" SET STORAGE EXTERNAL;
ALTER TABLE "ModelChunk" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;

-- No query is planned on these arrays' statistics, and gathering them reads every sampled array.
ALTER TABLE "Document" ALTER COLUMN "termIds" SET STATISTICS 0, ALTER COLUMN "termCounts" SET STATISTICS 0;

-- Room on each page lets a count change without touching the indexes.
ALTER TABLE "Term" SET (fillfactor = 70);
ALTER TABLE "TermStatistic" SET (fillfactor = 70);
