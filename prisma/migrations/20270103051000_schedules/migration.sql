-- CreateTable
CREATE TABLE "Schedule" (
    "id" SERIAL NOT NULL,
    "classifierId" INTEGER NOT NULL,
    "repeat" TEXT NOT NULL,
    "input" JSONB NOT NULL,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "jobId" INTEGER,

    CONSTRAINT "Schedule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CrawledPage" (
    "scheduleId" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "revisit" TEXT,

    CONSTRAINT "CrawledPage_pkey" PRIMARY KEY ("scheduleId","digest")
);

-- CreateTable
CREATE TABLE "ForgottenAddress" (
    "classifierId" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "ForgottenAddress_pkey" PRIMARY KEY ("classifierId","digest")
);

-- CreateIndex
CREATE INDEX "Schedule_classifierId_idx" ON "Schedule"("classifierId");

-- AddForeignKey
ALTER TABLE "Schedule" ADD CONSTRAINT "Schedule_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CrawledPage" ADD CONSTRAINT "CrawledPage_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES "Schedule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ForgottenAddress" ADD CONSTRAINT "ForgottenAddress_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;
