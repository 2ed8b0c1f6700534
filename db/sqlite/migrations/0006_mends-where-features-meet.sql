ALTER TABLE `sessions` ADD `signed_in_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `copy_of` text;--> statement-breakpoint
ALTER TABLE `users` ADD `pending_email` text;--> statement-breakpoint
ALTER TABLE `users` ADD `time_zone_is_chosen` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `league_entrants` ADD `is_champion` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `is_rematch` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- Until now a session ended 365 days after its sign-in.
UPDATE `sessions` SET `signed_in_at` = `expires_at` - 31536000000;--> statement-breakpoint
-- Guests were never shown this box, so none has turned it off.
UPDATE `users` SET `alert_by_mail` = true WHERE `is_guest` AND NOT `alert_by_mail`;--> statement-breakpoint
-- More letters are folded now. The start works these out again.
UPDATE `users` SET `loose_name` = NULL WHERE `loose_name` GLOB '*[^ -~]*';--> statement-breakpoint
UPDATE "games" SET "is_rematch" = true WHERE "id" IN (SELECT "rematch_id" FROM "games" WHERE "rematch_id" IS NOT NULL);--> statement-breakpoint
UPDATE "league_entrants" SET "is_champion" = true WHERE "user_id" = (SELECT "champion_id" FROM "leagues" WHERE "leagues"."id" = "league_entrants"."league_id");--> statement-breakpoint
CREATE TABLE `__new_leagues` (
	`id` text PRIMARY KEY NOT NULL,
	`club_id` text NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`rules` text NOT NULL,
	`deadline_days` integer NOT NULL,
	`rounds` text NOT NULL,
	`round` integer NOT NULL,
	`ended_at` integer
);--> statement-breakpoint
INSERT INTO `__new_leagues`("id", "club_id", "number", "status", "version", "rules", "deadline_days", "rounds", "round", "ended_at") SELECT "id", "club_id", "number", "status", "version", "rules", "deadline_days", "rounds", "round", "ended_at" FROM `leagues`;--> statement-breakpoint
DROP TABLE `leagues`;--> statement-breakpoint
ALTER TABLE `__new_leagues` RENAME TO `leagues`;--> statement-breakpoint
CREATE UNIQUE INDEX `leagues_by_club` ON `leagues` (`club_id`,`number`);
