CREATE TABLE "screen_codes" (
	"code" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "label_colour" integer;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "label_emoji" text;