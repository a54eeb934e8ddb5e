-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('ACCEPTED', 'OFF_TOPIC', 'LOW_CONFIDENCE', 'NO_EVIDENCE', 'FAILED_LEAF');

-- AlterTable
ALTER TABLE "Prediction" ADD COLUMN "outcome" "Outcome" NOT NULL DEFAULT 'ACCEPTED';
ALTER TABLE "Prediction" ALTER COLUMN "outcome" DROP DEFAULT;

-- Why these were rejected was not saved. Without a model, the next settle predicts them again.
UPDATE "Prediction" SET "outcome" = 'LOW_CONFIDENCE', "modelId" = 0 WHERE "categoryId" IS NULL;

-- CreateTable
CREATE TABLE "PastPrediction" (
    "classifierId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "categoryId" INTEGER,
    "confidence" DOUBLE PRECISION NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "PastPrediction_pkey" PRIMARY KEY ("classifierId","documentId")
);
