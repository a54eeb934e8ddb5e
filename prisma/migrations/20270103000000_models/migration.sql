-- The stored models were made by an earlier text analysis. Each is fitted again from its documents when first needed.
TRUNCATE "ModelChunk", "WordString", "TreeNode";

ALTER TABLE "Classifier"
    DROP COLUMN "snapshotBytes",
    DROP COLUMN "temperatures",
    DROP COLUMN "treeHash",
    ADD COLUMN "generation" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "Version" (
    "id" SERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "note" TEXT,
    "revision" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "words" TEXT[],
    "stopWords" TEXT[],
    "categories" JSONB NOT NULL,
    "documentCount" INTEGER NOT NULL,
    "savedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "promoted" BOOLEAN NOT NULL DEFAULT false,
    "erasedRevision" INTEGER,
    "refits" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Version_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "Version_classifierId_name_key" ON "Version"("classifierId", "name");

CREATE TABLE "Model" (
    "id" SERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "versionId" INTEGER,
    "part" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "analyser" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,

    CONSTRAINT "Model_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Model_classifierId_versionId_idx" ON "Model"("classifierId", "versionId");

ALTER TABLE "ModelChunk" DROP COLUMN "classifierId", DROP COLUMN "revision", ADD COLUMN "modelId" INTEGER NOT NULL,
    ADD CONSTRAINT "ModelChunk_pkey" PRIMARY KEY ("modelId", "position");
ALTER TABLE "WordString" DROP COLUMN "classifierId", ADD COLUMN "modelId" INTEGER NOT NULL,
    ADD CONSTRAINT "WordString_pkey" PRIMARY KEY ("modelId", "position");
ALTER TABLE "TreeNode" DROP COLUMN "classifierId", ADD COLUMN "modelId" INTEGER NOT NULL,
    ADD CONSTRAINT "TreeNode_pkey" PRIMARY KEY ("modelId", "position");

ALTER TABLE "Prediction" DROP COLUMN "fittedRevision", ADD COLUMN "modelId" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Prediction" ALTER COLUMN "modelId" DROP DEFAULT;

ALTER TABLE "Version" ADD CONSTRAINT "Version_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Model" ADD CONSTRAINT "Model_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Model" ADD CONSTRAINT "Model_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "ModelChunk" ADD CONSTRAINT "ModelChunk_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "WordString" ADD CONSTRAINT "WordString_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TreeNode" ADD CONSTRAINT "TreeNode_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;
