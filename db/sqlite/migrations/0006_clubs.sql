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
CREATE INDEX `leagues_by_champion` ON `leagues` (`champion_id`);