ALTER TABLE `users` ADD `language` text;--> statement-breakpoint
ALTER TABLE `users` ADD `language_is_chosen` integer DEFAULT false NOT NULL;