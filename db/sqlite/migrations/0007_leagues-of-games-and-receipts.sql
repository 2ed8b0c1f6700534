CREATE TABLE `receipts` (
	`key` text PRIMARY KEY NOT NULL,
	`subject_id` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `games` ADD `club_id` text;--> statement-breakpoint
ALTER TABLE `games` ADD `league_id` text;--> statement-breakpoint
ALTER TABLE `games` DROP COLUMN `submissions`;--> statement-breakpoint
-- Until now only a league knew its games.
UPDATE `games` SET `league_id` = `fixture`.`league_id`, `club_id` = `fixture`.`club_id`
FROM (
	SELECT `leagues`.`id` AS `league_id`, `club_id`, `node`.`value` AS `game_id`
	FROM `leagues`, json_tree(`rounds`) AS `node` WHERE `node`.`key` = 'gameId'
) AS `fixture`
WHERE `games`.`id` = `fixture`.`game_id`;
