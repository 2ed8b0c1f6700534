CREATE TABLE `happenings` (
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	`kind` text NOT NULL,
	`at` integer NOT NULL,
	`other_id` text NOT NULL,
	`is_dismissed` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`user_id`, `game_id`, `kind`, `other_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`other_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `games` ADD `submissions` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `jobs` ADD `last_error` text;--> statement-breakpoint
ALTER TABLE `jobs` ADD `set_aside_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `loose_name` text;--> statement-breakpoint
CREATE INDEX `users_by_loose_name` ON `users` (`loose_name`);