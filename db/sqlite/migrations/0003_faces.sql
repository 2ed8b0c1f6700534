CREATE TABLE `readings` (
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	`version` integer NOT NULL,
	PRIMARY KEY(`user_id`, `game_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `users` ADD `colour` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `emoji` text;--> statement-breakpoint
ALTER TABLE `users` ADD `confirms_scores` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- What was said before there were unread marks counts as read.
INSERT INTO readings (user_id, game_id, version)
SELECT seats.user_id, seats.game_id, games.version FROM seats JOIN games ON games.id = seats.game_id
WHERE seats.user_id IS NOT NULL AND seats.game_id IN (SELECT game_id FROM messages);
