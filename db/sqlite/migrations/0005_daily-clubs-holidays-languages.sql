CREATE TABLE `club_games` (
	`club_id` text NOT NULL,
	`game_id` text NOT NULL,
	`ended_at` integer NOT NULL,
	PRIMARY KEY(`club_id`, `game_id`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `club_games_by_end` ON `club_games` (`club_id`,`ended_at`);--> statement-breakpoint
CREATE TABLE `club_members` (
	`club_id` text NOT NULL,
	`user_id` text NOT NULL,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`club_id`, `user_id`),
	FOREIGN KEY (`club_id`) REFERENCES `clubs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `club_members_by_user` ON `club_members` (`user_id`);--> statement-breakpoint
CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`owner_id` text NOT NULL,
	`code` text NOT NULL,
	`is_renewed` integer NOT NULL,
	`size` integer NOT NULL,
	`version` integer NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `league_entrants` (
	`league_id` text NOT NULL,
	`user_id` text NOT NULL,
	`position` integer NOT NULL,
	`has_left` integer NOT NULL,
	PRIMARY KEY(`league_id`, `user_id`),
	FOREIGN KEY (`league_id`) REFERENCES `leagues`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `league_entrants_by_user` ON `league_entrants` (`user_id`);--> statement-breakpoint
CREATE TABLE `leagues` (
	`id` text PRIMARY KEY NOT NULL,
	`club_id` text NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`rules` text NOT NULL,
	`deadline_days` integer NOT NULL,
	`rounds` text NOT NULL,
	`round` integer NOT NULL,
	`champion_id` text,
	`ended_at` integer,
	FOREIGN KEY (`champion_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `leagues_by_club` ON `leagues` (`club_id`,`number`);--> statement-breakpoint
CREATE INDEX `leagues_by_champion` ON `leagues` (`champion_id`);--> statement-breakpoint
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
CREATE TABLE `reports` (
	`id` text PRIMARY KEY NOT NULL,
	`reporter_id` text,
	`subject_id` text NOT NULL,
	`text` text NOT NULL,
	`game_id` text,
	`message` integer,
	`at` integer NOT NULL,
	`dismissed_at` integer,
	FOREIGN KEY (`reporter_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`subject_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `reports_by_reporter` ON `reports` (`reporter_id`);--> statement-breakpoint
CREATE INDEX `reports_by_subject` ON `reports` (`subject_id`);--> statement-breakpoint
CREATE TABLE `retired_names` (
	`id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`user_id` text,
	`name` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `retired_names_by_hash` ON `retired_names` (`hash`);--> statement-breakpoint
CREATE INDEX `retired_names_by_user` ON `retired_names` (`user_id`);--> statement-breakpoint
ALTER TABLE `games` ADD `day` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `changed_at` integer;--> statement-breakpoint
CREATE INDEX `games_by_change` ON `games` (`changed_at`);--> statement-breakpoint
ALTER TABLE `seats` ADD `back_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `language` text;--> statement-breakpoint
ALTER TABLE `users` ADD `language_is_chosen` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `holidays` text;--> statement-breakpoint
ALTER TABLE `users` ADD `holidays_version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `silenced_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `suspended_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `has_new_name` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `bests_by_user` ON `bests` (`user_id`);--> statement-breakpoint
CREATE INDEX `blocks_by_blocked` ON `blocks` (`blocked_id`);--> statement-breakpoint
CREATE INDEX `happenings_by_game` ON `happenings` (`game_id`);