CREATE TABLE `daily_days` (
	`day` integer PRIMARY KEY NOT NULL,
	`secret` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `daily_totals` (
	`day` integer NOT NULL,
	`total` integer NOT NULL,
	`players` integer NOT NULL,
	PRIMARY KEY(`day`, `total`)
);
--> statement-breakpoint
CREATE TABLE `daily_tries` (
	`day` integer NOT NULL,
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	`total` integer,
	`finished_at` integer,
	PRIMARY KEY(`user_id`, `day`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `daily_tries_game_id_unique` ON `daily_tries` (`game_id`);--> statement-breakpoint
CREATE INDEX `daily_tries_by_total` ON `daily_tries` (`day`,`total`);--> statement-breakpoint
ALTER TABLE `games` ADD `day` integer;