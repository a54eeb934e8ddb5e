-- DropIndex
DROP INDEX "Prediction_classifierId_confidence_documentId_idx";

-- AlterTable
ALTER TABLE "Prediction" ADD COLUMN "doubt" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Without a model, the next settle predicts them again.
UPDATE "Prediction" SET "doubt" = 1 - "confidence", "modelId" = 0;
