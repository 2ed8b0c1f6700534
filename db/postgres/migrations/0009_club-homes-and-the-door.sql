CREATE TABLE "club_chats" (
	"club_id" text PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"language" text,
	"topics" json NOT NULL,
	"is_gone" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "club_messages" (
	"club_id" text NOT NULL,
	"number" integer NOT NULL,
	"user_id" text NOT NULL,
	"text" text NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "club_messages_club_id_number_pk" PRIMARY KEY("club_id","number")
);
--> statement-breakpoint
CREATE TABLE "club_notices" (
	"user_id" text NOT NULL,
	"club_id" text NOT NULL,
	"kind" text NOT NULL,
	"about" text,
	"at" bigint NOT NULL,
	CONSTRAINT "club_notices_user_id_club_id_kind_pk" PRIMARY KEY("user_id","club_id","kind")
);
--> statement-breakpoint
CREATE TABLE "club_tallies" (
	"club_id" text PRIMARY KEY NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"counted_until" bigint DEFAULT 0 NOT NULL,
	"tally" json
);
--> statement-breakpoint
CREATE TABLE "door_requests" (
	"id" text PRIMARY KEY NOT NULL,
	"place_id" text NOT NULL,
	"asker_id" text NOT NULL,
	"guest_id" text,
	"stand_in_id" text,
	"phrase" text NOT NULL,
	"dice" text NOT NULL,
	"is_refused" boolean DEFAULT false NOT NULL,
	"at" bigint NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "club_members" ADD COLUMN "read_up_to" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "clubs" ADD COLUMN "rules" text DEFAULT 'mini-dice' NOT NULL;--> statement-breakpoint
ALTER TABLE "clubs" ADD COLUMN "pace" text DEFAULT 'own-pace' NOT NULL;--> statement-breakpoint
ALTER TABLE "clubs" ADD COLUMN "deadline_days" integer;--> statement-breakpoint
ALTER TABLE "clubs" ADD COLUMN "said" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reports" ADD COLUMN "club_id" text;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "member_id" text;--> statement-breakpoint
ALTER TABLE "club_chats" ADD CONSTRAINT "club_chats_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_messages" ADD CONSTRAINT "club_messages_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_messages" ADD CONSTRAINT "club_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_notices" ADD CONSTRAINT "club_notices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_notices" ADD CONSTRAINT "club_notices_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_tallies" ADD CONSTRAINT "club_tallies_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_requests" ADD CONSTRAINT "door_requests_asker_id_users_id_fk" FOREIGN KEY ("asker_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "club_messages_by_user" ON "club_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "club_notices_by_time" ON "club_notices" USING btree ("at");--> statement-breakpoint
CREATE INDEX "club_notices_by_club" ON "club_notices" USING btree ("club_id","kind");--> statement-breakpoint
CREATE UNIQUE INDEX "door_requests_by_asker" ON "door_requests" USING btree ("place_id","asker_id");--> statement-breakpoint
CREATE UNIQUE INDEX "door_requests_by_guest" ON "door_requests" USING btree ("place_id","guest_id");--> statement-breakpoint
CREATE INDEX "games_by_club" ON "games" USING btree ("club_id","status","ended_at","id");--> statement-breakpoint
INSERT INTO club_tallies (club_id) SELECT id FROM clubs;
