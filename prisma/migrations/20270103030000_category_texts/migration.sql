-- AlterTable
ALTER TABLE "Category" ADD COLUMN "description" TEXT,
ADD COLUMN "isDeclared" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "seedWords" TEXT[] DEFAULT ARRAY[]::TEXT[];
