CREATE TABLE "umpire"."due_recounts" (
	"app_id" text collate "C" NOT NULL,
	"kind" text collate "C" NOT NULL,
	CONSTRAINT "due_recounts_app_id_kind_pk" PRIMARY KEY("app_id","kind")
);
--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "voided" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "ratings" json;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "void_reason" text;--> statement-breakpoint
ALTER TABLE "umpire"."players" ADD COLUMN "banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- The new figures come from the rules, which SQL cannot run. The first server to start counts them.
INSERT INTO "umpire"."due_recounts" ("app_id", "kind")
SELECT DISTINCT "app_id", "kind" FROM "umpire"."games" WHERE "finished_at" IS NOT NULL;
