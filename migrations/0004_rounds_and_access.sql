CREATE TABLE "umpire"."deleted_bans" (
	"player" bigint PRIMARY KEY NOT NULL,
	"app_id" text collate "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "umpire"."deleted_players" (
	"app_id" text collate "C" NOT NULL,
	"hash" text collate "C" NOT NULL,
	"banned" boolean NOT NULL,
	"puzzles" json NOT NULL,
	"until" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "deleted_players_app_id_hash_pk" PRIMARY KEY("app_id","hash")
);
--> statement-breakpoint
CREATE TABLE "umpire"."group_aliases" (
	"app_id" text collate "C" NOT NULL,
	"alias" text collate "C" NOT NULL,
	"group_id" text collate "C" NOT NULL,
	CONSTRAINT "group_aliases_app_id_alias_pk" PRIMARY KEY("app_id","alias")
);
--> statement-breakpoint
CREATE TABLE "umpire"."hidden_players" (
	"app_id" text collate "C" NOT NULL,
	"group_id" text collate "C" NOT NULL,
	"player" bigint NOT NULL,
	"last_game" bigint NOT NULL,
	CONSTRAINT "hidden_players_app_id_group_id_player_pk" PRIMARY KEY("app_id","group_id","player")
);
--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ALTER COLUMN "date" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ALTER COLUMN "number" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ALTER COLUMN "draw" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ALTER COLUMN "round" SET DEFAULT 1;--> statement-breakpoint
ALTER TABLE "umpire"."apps" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."credentials" ADD COLUMN "revokes_tokens" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."credentials" ADD COLUMN "expires_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "chosen_by" text;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "maker" bigint;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "metadata" json;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "unannounced" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "public_id" text collate "C";--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "created_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "ends_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "next_ends_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."dailies" ADD COLUMN "remind_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "umpire"."daily_results" ADD COLUMN "player" bigint;--> statement-breakpoint
ALTER TABLE "umpire"."daily_results" ADD COLUMN "seconds" double precision;--> statement-breakpoint
ALTER TABLE "umpire"."daily_results" ADD COLUMN "share" text;--> statement-breakpoint
ALTER TABLE "umpire"."daily_results" ADD COLUMN "hard_mode" boolean;--> statement-breakpoint
ALTER TABLE "umpire"."daily_results" ADD COLUMN "streak" integer;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "round_id" text collate "C";--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "ranked_number" integer;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "unranked_by" text;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "moved_seats" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "movers" json;--> statement-breakpoint
ALTER TABLE "umpire"."games" ADD COLUMN "first_daily" boolean;--> statement-breakpoint
ALTER TABLE "umpire"."groups" ADD COLUMN "metadata" json;--> statement-breakpoint
ALTER TABLE "umpire"."players" ADD COLUMN "seen" json;--> statement-breakpoint
ALTER TABLE "umpire"."results" ADD COLUMN "later_daily" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."results" ADD COLUMN "points" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "umpire"."deleted_bans" ADD CONSTRAINT "deleted_bans_app_id_apps_id_fk" FOREIGN KEY ("app_id") REFERENCES "umpire"."apps"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "umpire"."deleted_players" ADD CONSTRAINT "deleted_players_app_id_apps_id_fk" FOREIGN KEY ("app_id") REFERENCES "umpire"."apps"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "umpire"."group_aliases" ADD CONSTRAINT "group_aliases_app_id_apps_id_fk" FOREIGN KEY ("app_id") REFERENCES "umpire"."apps"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "umpire"."hidden_players" ADD CONSTRAINT "hidden_players_player_players_number_fk" FOREIGN KEY ("player") REFERENCES "umpire"."players"("number") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "group_aliases_by_group" ON "umpire"."group_aliases" USING btree ("app_id","group_id");--> statement-breakpoint
CREATE INDEX "hidden_players_by_player" ON "umpire"."hidden_players" USING btree ("player");--> statement-breakpoint
CREATE INDEX "apps_deleted" ON "umpire"."apps" USING btree ("deleted_at") WHERE deleted_at is not null;--> statement-breakpoint
CREATE INDEX "credentials_by_app" ON "umpire"."credentials" USING btree ("app_id");--> statement-breakpoint
CREATE INDEX "credentials_by_expiry" ON "umpire"."credentials" USING btree ("expires_at") WHERE expires_at is not null;--> statement-breakpoint
CREATE INDEX "dailies_by_maker" ON "umpire"."dailies" USING btree ("maker","closes_at") WHERE maker is not null;--> statement-breakpoint
CREATE INDEX "dailies_to_announce" ON "umpire"."dailies" USING btree ("closes_at") WHERE unannounced;--> statement-breakpoint
CREATE INDEX "dailies_to_remind" ON "umpire"."dailies" USING btree ("remind_at") WHERE remind_at is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "rounds_by_id" ON "umpire"."dailies" USING btree ("public_id") WHERE public_id is not null;--> statement-breakpoint
CREATE INDEX "rounds_by_group" ON "umpire"."dailies" USING btree ("app_id","kind","group_id","id") WHERE public_id is not null;--> statement-breakpoint
CREATE INDEX "rounds_by_closing" ON "umpire"."dailies" USING btree ("app_id","kind","group_id","closes_at") WHERE public_id is not null;--> statement-breakpoint
CREATE INDEX "daily_results_by_streak" ON "umpire"."daily_results" USING btree ("daily","streak","player") WHERE streak > 0;--> statement-breakpoint
CREATE UNIQUE INDEX "games_first_daily" ON "umpire"."games" USING btree ("maker","daily_date","kind","variant") WHERE first_daily;--> statement-breakpoint
CREATE UNIQUE INDEX "games_by_ranked_number" ON "umpire"."games" USING btree ("maker","kind","variant","ranked_number") WHERE ranked_number is not null and unranked_by is distinct from 'game-limit';--> statement-breakpoint
CREATE UNIQUE INDEX "games_one_attempt" ON "umpire"."games" USING btree ("round_id","maker") WHERE round_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "games_one_team" ON "umpire"."games" USING btree ("app_id","group_id","kind") WHERE movers is not null and finished_at is null;--> statement-breakpoint
CREATE INDEX "games_of_teams" ON "umpire"."games" USING btree ("app_id","group_id","kind","number") WHERE movers is not null;
--> statement-breakpoint
-- Steps that the schema does not give.
-- Points come from the rules, which SQL cannot run. The first server to start counts them.
INSERT INTO "umpire"."due_recounts" ("app_id", "kind")
SELECT DISTINCT "app_id", "kind" FROM "umpire"."games" WHERE "kind" = 'codebreaker' AND "finished_at" IS NOT NULL
ON CONFLICT DO NOTHING;
--> statement-breakpoint
-- A receipt's extra says what it is.
UPDATE "umpire"."receipts" SET extra = CASE
	WHEN extra -> 'tier' IS NOT NULL THEN json_build_object('type', 'hint', 'hint', extra)
	WHEN extra -> 'made' IS NOT NULL THEN json_build_object('type', 'sequence', 'sequence', extra)
	ELSE json_build_object('type', 'existed') END
WHERE json_typeof(extra) = 'object';
--> statement-breakpoint
ALTER TABLE "umpire"."games" DROP COLUMN "moved";
--> statement-breakpoint
-- Games under way take today's rules of what counts. Those that have ended stay as they are.
UPDATE "umpire"."games" AS game SET
	moved_seats = (SELECT coalesce(json_agg(DISTINCT (entry ->> 'seat')::int), '[]') FROM "umpire"."ledger" WHERE ledger.game = game.number AND entry ->> 'type' = 'move'),
	unranked_by = CASE WHEN ranked AND hints_used > 0 THEN 'hint' END,
	assists = assists AND NOT (ranked AND hints_used = 0 AND (SELECT count(*) FROM json_array_elements(seats) AS seat WHERE seat ->> 'type' <> 'bot') > 1),
	ranked = ranked AND hints_used = 0
WHERE finished_at IS NULL;
--> statement-breakpoint
UPDATE "umpire"."ledger" SET entry = json_build_object('type', 'hint', 'seat', entry -> 'seat', 'unranks', true)
WHERE game IN (SELECT number FROM "umpire"."games" WHERE finished_at IS NULL AND unranked_by = 'hint') AND entry ->> 'type' = 'hint';
--> statement-breakpoint
-- A game that began ranked and is no longer so gets the reason that its replay gives.
UPDATE "umpire"."games" AS game SET ranked = false, unranked_by = CASE
	WHEN NOT counted AND EXISTS (SELECT FROM "umpire"."ledger" WHERE ledger.game = game.number AND entry ->> 'type' = 'undo') THEN 'undo' ELSE 'unplayed' END
WHERE NOT (ranked AND counted) AND unranked_by IS NULL
	AND (SELECT (entry ->> 'ranked')::boolean FROM "umpire"."ledger" WHERE ledger.game = game.number AND version = 1);
--> statement-breakpoint
-- Among a player's dailies of one date that are still open, the first is the one that was begun first.
UPDATE "umpire"."games" AS game SET first_daily = begun.place = 1
FROM (
	SELECT number, row_number() OVER (PARTITION BY maker, daily_date, kind, variant ORDER BY number) AS place
	FROM "umpire"."games" WHERE daily_date IS NOT NULL AND closes_at > now()
) AS begun
WHERE game.number = begun.number AND (begun.place = 1 OR game.finished_at IS NULL);
--> statement-breakpoint
-- A rating's tally keeps the time of its last game.
INSERT INTO "umpire"."due_recounts" ("app_id", "kind")
SELECT DISTINCT "app_id", "kind" FROM "umpire"."results" WHERE "ratings" IS NOT NULL ON CONFLICT DO NOTHING;
--> statement-breakpoint
-- The feed's home now also names the database and an embedded one's folder. An upgrade must not look like a move.
UPDATE "umpire"."feed" SET "home" = concat_ws('/', "home",
  (SELECT oid FROM pg_database WHERE datname = current_database()), current_setting('umpire.folder', true));
--> statement-breakpoint
-- A prepared statement that was planned while `receipts` was empty would go on reading all of it. This uses the index.
CREATE FUNCTION "umpire"."has_receipt"(app text, wanted text) RETURNS boolean LANGUAGE sql STABLE SET enable_seqscan = off
RETURN EXISTS (SELECT FROM "umpire"."receipts" WHERE app_id = app AND key = wanted);
--> statement-breakpoint
-- A stored daily closes when the date after its own ends. One that is still open gets its events.
UPDATE "umpire"."dailies" SET "next_ends_at" = "closes_at", "unannounced" = true, "remind_at" = "closes_at" - interval '3 hours'
WHERE "closes_at" > now();
--> statement-breakpoint
UPDATE "umpire"."dailies" AS daily SET "maker" = opener."maker", "metadata" = opener."metadata"
FROM (
	SELECT DISTINCT ON ("daily_id") "daily_id", "maker", "metadata" FROM "umpire"."games"
	WHERE "closes_at" > now() ORDER BY "daily_id", "number"
) AS opener WHERE opener."daily_id" = daily."id";
--> statement-breakpoint
-- A day's results now hold each attempt's share and streak.
INSERT INTO "umpire"."due_recounts" ("app_id", "kind") SELECT DISTINCT "app_id", "kind" FROM "umpire"."dailies"
ON CONFLICT DO NOTHING;
--> statement-breakpoint
UPDATE "umpire"."webhooks" SET "filter" = ("filter"::jsonb || '{"variant": null, "daily": null}')::json;
