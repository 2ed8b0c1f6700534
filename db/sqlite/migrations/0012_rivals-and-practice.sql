CREATE TABLE `exercises` (
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	`round` integer NOT NULL,
	`rolls_left` integer NOT NULL,
	`position` text NOT NULL,
	`played` text NOT NULL,
	`cost` real NOT NULL,
	`habit` text,
	`due_at` integer DEFAULT 0,
	`right_in_a_row` integer DEFAULT 0 NOT NULL,
	`memory` text,
	PRIMARY KEY(`user_id`, `game_id`, `round`, `rolls_left`)
);
--> statement-breakpoint
CREATE INDEX `exercises_by_due` ON `exercises` (`user_id`,`due_at`,`cost`);--> statement-breakpoint
CREATE TABLE `studied_games` (
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	`ended_at` integer NOT NULL,
	`costs` text,
	PRIMARY KEY(`user_id`, `game_id`)
);
--> statement-breakpoint
CREATE INDEX `studied_games_by_end` ON `studied_games` (`user_id`,`ended_at`);--> statement-breakpoint
ALTER TABLE `seats` ADD `reactions_only` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `games_by_kind` ON `games` (`kind`,`status`,`created_at`);