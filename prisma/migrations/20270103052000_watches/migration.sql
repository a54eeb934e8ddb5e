-- AlterEnum
ALTER TYPE "JobKind" ADD VALUE 'DELIVER';

-- CreateTable
CREATE TABLE "Watch" (
    "id" SERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "categoryIds" INTEGER[],
    "minConfidence" DOUBLE PRECISION,
    "newStoriesOnly" BOOLEAN NOT NULL,
    "firstDocumentId" INTEGER NOT NULL,
    "webhookUrl" TEXT,
    "secret" TEXT,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "failedRounds" INTEGER NOT NULL DEFAULT 0,
    "restUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Watch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "position" SERIAL NOT NULL,
    "watchId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "documentId" INTEGER,
    "categoryId" INTEGER,
    "confidence" DOUBLE PRECISION,
    "storyId" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMPTZ(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "deliveredAt" TIMESTAMPTZ(3),
    "error" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("position")
);

-- CreateIndex
CREATE UNIQUE INDEX "Watch_classifierId_name_key" ON "Watch"("classifierId", "name");

-- CreateIndex
CREATE INDEX "Delivery_watchId_position_idx" ON "Delivery"("watchId", "position");

-- CreateIndex
CREATE INDEX "Delivery_watchId_dueAt_idx" ON "Delivery"("watchId", "dueAt");

-- CreateIndex
CREATE INDEX "Delivery_storyId_watchId_idx" ON "Delivery"("storyId", "watchId");

-- CreateIndex
CREATE INDEX "Delivery_documentId_idx" ON "Delivery"("documentId");

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_watchId_fkey" FOREIGN KEY ("watchId") REFERENCES "Watch"("id") ON DELETE CASCADE ON UPDATE CASCADE;
