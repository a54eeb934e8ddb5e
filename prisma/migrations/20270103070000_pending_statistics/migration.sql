CREATE TABLE "PendingStatistics" (
    "id" BIGSERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "block" INTEGER NOT NULL,
    "termIds" INTEGER[],
    "categoryIds" INTEGER[],
    "documents" INTEGER[],
    "occurrences" INTEGER[],

    CONSTRAINT "PendingStatistics_pkey" PRIMARY KEY ("classifierId","block","id")
);

-- They are short-lived, so compressing them would be wasted.
ALTER TABLE "PendingStatistics"
    ALTER COLUMN "termIds" SET STORAGE EXTERNAL,
    ALTER COLUMN "categoryIds" SET STORAGE EXTERNAL,
    ALTER COLUMN "documents" SET STORAGE EXTERNAL,
    ALTER COLUMN "occurrences" SET STORAGE EXTERNAL;
