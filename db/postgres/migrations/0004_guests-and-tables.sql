ALTER TABLE "games" ADD COLUMN "kind" text DEFAULT 'fixed' NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "is_open" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "label" text;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "as_guest" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "is_readmitted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_guest" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "last_choices" json;--> statement-breakpoint
CREATE INDEX "games_by_host" ON "games" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "happenings_by_other" ON "happenings" USING btree ("other_id");--> statement-breakpoint
CREATE INDEX "users_by_guest" ON "users" USING btree ("is_guest","created_at");