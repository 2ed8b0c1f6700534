ALTER TABLE `games` ADD `kind` text DEFAULT 'fixed' NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `is_open` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `games_by_host` ON `games` (`host_id`);--> statement-breakpoint
ALTER TABLE `seats` ADD `label` text;--> statement-breakpoint
ALTER TABLE `seats` ADD `as_guest` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `is_readmitted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `is_guest` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `last_choices` text;--> statement-breakpoint
CREATE INDEX `users_by_guest` ON `users` (`is_guest`,`created_at`);--> statement-breakpoint
CREATE INDEX `happenings_by_other` ON `happenings` (`other_id`);