CREATE TABLE "bests" (
	"rules" text NOT NULL,
	"week" integer NOT NULL,
	"user_id" text NOT NULL,
	"total" integer NOT NULL,
	"game_id" text NOT NULL,
	CONSTRAINT "bests_rules_week_user_id_pk" PRIMARY KEY("rules","week","user_id")
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"user_id" text NOT NULL,
	"blocked_id" text NOT NULL,
	CONSTRAINT "blocks_user_id_blocked_id_pk" PRIMARY KEY("user_id","blocked_id")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"rules" text NOT NULL,
	"pace" text NOT NULL,
	"size" integer NOT NULL,
	"deadline_days" integer,
	"hints" boolean NOT NULL,
	"status" text NOT NULL,
	"version" integer NOT NULL,
	"move_count" integer NOT NULL,
	"host_id" text NOT NULL,
	"starter" integer,
	"starter_drawn" boolean NOT NULL,
	"secret" text NOT NULL,
	"created_at" bigint NOT NULL,
	"ended_at" bigint,
	"rematch_id" text
);
--> statement-breakpoint
CREATE TABLE "jobs" (
	"key" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"batch" text NOT NULL,
	"payload" json NOT NULL,
	"run_at" bigint NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"lease" text,
	"leased_until" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "links" (
	"hash" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"purpose" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "marks" (
	"name" text PRIMARY KEY NOT NULL,
	"value" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"game_id" text NOT NULL,
	"version" integer NOT NULL,
	"user_id" text NOT NULL,
	"text" text NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "messages_game_id_version_pk" PRIMARY KEY("game_id","version")
);
--> statement-breakpoint
CREATE TABLE "moves" (
	"game_id" text NOT NULL,
	"number" integer NOT NULL,
	"at" bigint NOT NULL,
	"seat" integer NOT NULL,
	"type" text NOT NULL,
	"dice" text,
	"held" text,
	"category" text,
	"points" integer,
	"reason" text,
	CONSTRAINT "moves_game_id_number_pk" PRIMARY KEY("game_id","number")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"user_id" text NOT NULL,
	"rules" text NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"games" integer NOT NULL,
	"is_established" boolean NOT NULL,
	CONSTRAINT "ratings_user_id_rules_pk" PRIMARY KEY("user_id","rules")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	"rules" text NOT NULL,
	"position" integer NOT NULL,
	"ended_at" bigint NOT NULL,
	"result" text NOT NULL,
	"rank" integer NOT NULL,
	"total" integer NOT NULL,
	"has_bots" boolean NOT NULL,
	"hints" boolean NOT NULL,
	"luck" double precision,
	"cost" double precision,
	"rating" integer,
	"rating_change" integer,
	CONSTRAINT "results_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "rivals" (
	"user_id" text NOT NULL,
	"rules" text NOT NULL,
	"scope" text NOT NULL,
	"opponent" text NOT NULL,
	"games" integer NOT NULL,
	"ahead" integer NOT NULL,
	"behind" integer NOT NULL,
	CONSTRAINT "rivals_user_id_rules_scope_opponent_pk" PRIMARY KEY("user_id","rules","scope","opponent")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"game_id" text NOT NULL,
	"seat" integer NOT NULL,
	"user_id" text,
	"bot" text,
	"phrase" text NOT NULL,
	"waiting_since" bigint,
	"nudged_at" bigint,
	"muted" boolean NOT NULL,
	"stage" text NOT NULL,
	"since" bigint NOT NULL,
	"round" integer NOT NULL,
	"total" integer NOT NULL,
	"is_out" boolean NOT NULL,
	"rank" integer,
	CONSTRAINT "seats_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "subscriptions" (
	"endpoint" text PRIMARY KEY NOT NULL,
	"session_id" text NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	CONSTRAINT "subscriptions_session_id_unique" UNIQUE("session_id")
);
--> statement-breakpoint
CREATE TABLE "summaries" (
	"user_id" text NOT NULL,
	"rules" text NOT NULL,
	"scope" text NOT NULL,
	"summary" json NOT NULL,
	CONSTRAINT "summaries_user_id_rules_scope_pk" PRIMARY KEY("user_id","rules","scope")
);
--> statement-breakpoint
CREATE TABLE "tally_order" (
	"position" integer PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	CONSTRAINT "tally_order_game_id_unique" UNIQUE("game_id")
);
--> statement-breakpoint
CREATE TABLE "throttles" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text,
	"name_key" text,
	"password_hash" text,
	"created_at" bigint NOT NULL,
	"email" text,
	"email_confirmed" boolean DEFAULT false NOT NULL,
	"time_zone" text DEFAULT 'UTC' NOT NULL,
	"is_private" boolean DEFAULT false NOT NULL,
	"alert_by_mail" boolean DEFAULT true NOT NULL,
	"alert_by_push" boolean DEFAULT true NOT NULL,
	CONSTRAINT "users_name_key_unique" UNIQUE("name_key")
);
--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_users_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_host_id_users_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "links" ADD CONSTRAINT "links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tally_order" ADD CONSTRAINT "tally_order_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bests_by_total" ON "bests" USING btree ("rules","week","total");--> statement-breakpoint
CREATE INDEX "games_by_status" ON "games" USING btree ("status");--> statement-breakpoint
CREATE INDEX "jobs_by_due" ON "jobs" USING btree ("kind","run_at");--> statement-breakpoint
CREATE INDEX "jobs_by_batch" ON "jobs" USING btree ("batch");--> statement-breakpoint
CREATE INDEX "links_by_user" ON "links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "messages_by_user" ON "messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ratings_by_strength" ON "ratings" USING btree ("rules","is_established","mu");--> statement-breakpoint
CREATE INDEX "results_by_user" ON "results" USING btree ("user_id","rules","position");--> statement-breakpoint
CREATE INDEX "rivals_by_games" ON "rivals" USING btree ("user_id","rules","scope","games","opponent");--> statement-breakpoint
CREATE INDEX "seats_by_user" ON "seats" USING btree ("user_id","stage","since","game_id");--> statement-breakpoint
CREATE INDEX "sessions_by_user" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_by_email" ON "users" USING btree ("email");