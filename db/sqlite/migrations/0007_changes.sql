ALTER TABLE `games` ADD `changed_at` integer;--> statement-breakpoint
CREATE INDEX `games_by_change` ON `games` (`changed_at`);--> statement-breakpoint
CREATE INDEX `happenings_by_game` ON `happenings` (`game_id`);