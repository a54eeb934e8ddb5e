ALTER TABLE "Classifier" ADD COLUMN "analysis" INTEGER NOT NULL DEFAULT 1;

-- These are of another kind. The next settle analyses every document again.
UPDATE "Document" SET "fingerprint" = NULL WHERE "fingerprint" IS NOT NULL;
