ALTER TABLE "games" ADD COLUMN "changed_at" bigint;--> statement-breakpoint
CREATE INDEX "games_by_change" ON "games" USING btree ("changed_at");--> statement-breakpoint
CREATE INDEX "happenings_by_game" ON "happenings" USING btree ("game_id");