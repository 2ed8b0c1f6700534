CREATE TABLE "owner_links" (
	"hash" text PRIMARY KEY NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "owner_log" (
	"id" text PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL,
	"owner_id" text,
	"subject_id" text,
	"deed" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "server_texts" (
	"name" text PRIMARY KEY NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_owner" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "owner_log_by_time" ON "owner_log" USING btree ("at","id");--> statement-breakpoint
CREATE INDEX "users_by_owner" ON "users" USING btree ("is_owner");