-- The tables are in Umpire's own schema by now: src/db/migrate.ts has created them there, or moved them.
ALTER TABLE "umpire"."apps" DROP COLUMN "revision";--> statement-breakpoint
ALTER TABLE "umpire"."dictionaries" ADD COLUMN "used" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "umpire"."dictionaries" SET "used" = true WHERE "id" IN (SELECT "dictionary_id" FROM "umpire"."games");--> statement-breakpoint
CREATE INDEX "tallies_by_player" ON "umpire"."tallies" USING btree ("holder") WHERE sheet not like '%/totals';
