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
ALTER TABLE `users` ADD `holidays` text;--> statement-breakpoint
ALTER TABLE `users` ADD `holidays_version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `silenced_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `suspended_at` integer;--> statement-breakpoint
ALTER TABLE `users` ADD `has_new_name` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `back_at` integer;