CREATE TABLE `club_chats` (
	`club_id` text PRIMARY KEY NOT NULL,
	`address` text NOT NULL,
	`language` text,
	`topics` text NOT NULL,
	`is_gone` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`club_id`) REFERENCES `clubs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `club_messages` (
	`club_id` text NOT NULL,
	`number` integer NOT NULL,
	`user_id` text NOT NULL,
	`text` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`club_id`, `number`),
	FOREIGN KEY (`club_id`) REFERENCES `clubs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `club_messages_by_user` ON `club_messages` (`user_id`);--> statement-breakpoint
CREATE TABLE `club_notices` (
	`user_id` text NOT NULL,
	`club_id` text NOT NULL,
	`kind` text NOT NULL,
	`about` text,
	`at` integer NOT NULL,
	PRIMARY KEY(`user_id`, `club_id`, `kind`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`club_id`) REFERENCES `clubs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `club_notices_by_time` ON `club_notices` (`at`);--> statement-breakpoint
CREATE INDEX `club_notices_by_club` ON `club_notices` (`club_id`,`kind`);--> statement-breakpoint
CREATE TABLE `club_tallies` (
	`club_id` text PRIMARY KEY NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`counted_until` integer DEFAULT 0 NOT NULL,
	`tally` text,
	FOREIGN KEY (`club_id`) REFERENCES `clubs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `door_requests` (
	`id` text PRIMARY KEY NOT NULL,
	`place_id` text NOT NULL,
	`asker_id` text NOT NULL,
	`guest_id` text,
	`stand_in_id` text,
	`phrase` text NOT NULL,
	`dice` text NOT NULL,
	`is_refused` integer DEFAULT false NOT NULL,
	`at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`asker_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `door_requests_by_asker` ON `door_requests` (`place_id`,`asker_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `door_requests_by_guest` ON `door_requests` (`place_id`,`guest_id`);--> statement-breakpoint
ALTER TABLE `club_members` ADD `read_up_to` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `clubs` ADD `rules` text DEFAULT 'mini-dice' NOT NULL;--> statement-breakpoint
ALTER TABLE `clubs` ADD `pace` text DEFAULT 'own-pace' NOT NULL;--> statement-breakpoint
ALTER TABLE `clubs` ADD `deadline_days` integer;--> statement-breakpoint
ALTER TABLE `clubs` ADD `said` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `member_id` text;--> statement-breakpoint
ALTER TABLE `reports` ADD `club_id` text;--> statement-breakpoint
CREATE INDEX `games_by_club` ON `games` (`club_id`,`status`,`ended_at`,`id`);--> statement-breakpoint
INSERT INTO club_tallies (club_id) SELECT id FROM clubs;
