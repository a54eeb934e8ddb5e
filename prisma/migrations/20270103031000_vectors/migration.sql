-- AlterEnum
ALTER TYPE "JobKind" ADD VALUE 'ENCODE';

-- CreateTable
CREATE TABLE "Vector" (
    "classifierId" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Vector_pkey" PRIMARY KEY ("classifierId","fingerprint","hash")
);

-- AddForeignKey
ALTER TABLE "Vector" ADD CONSTRAINT "Vector_classifierId_fkey" FOREIGN KEY ("classifierId") REFERENCES "Classifier"("id") ON DELETE CASCADE ON UPDATE CASCADE;
