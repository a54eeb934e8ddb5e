CREATE TABLE "Confirmation" (
    "classifierId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "writtenRevision" INTEGER NOT NULL,

    CONSTRAINT "Confirmation_pkey" PRIMARY KEY ("classifierId","documentId")
);
