CREATE TABLE `bests` (
	`rules` text NOT NULL,
	`week` integer NOT NULL,
	`user_id` text NOT NULL,
	`total` integer NOT NULL,
	`game_id` text NOT NULL,
	PRIMARY KEY(`rules`, `week`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `bests_by_total` ON `bests` (`rules`,`week`,`total`);--> statement-breakpoint
CREATE TABLE `blocks` (
	`user_id` text NOT NULL,
	`blocked_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `blocked_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`blocked_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`rules` text NOT NULL,
	`pace` text NOT NULL,
	`size` integer NOT NULL,
	`deadline_days` integer,
	`hints` integer NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`move_count` integer NOT NULL,
	`host_id` text NOT NULL,
	`starter` integer,
	`starter_drawn` integer NOT NULL,
	`secret` text NOT NULL,
	`created_at` integer NOT NULL,
	`ended_at` integer,
	`rematch_id` text,
	FOREIGN KEY (`host_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `games_by_status` ON `games` (`status`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`key` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`batch` text NOT NULL,
	`payload` text NOT NULL,
	`run_at` integer NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	`lease` text,
	`leased_until` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `jobs_by_due` ON `jobs` (`kind`,`run_at`);--> statement-breakpoint
CREATE INDEX `jobs_by_batch` ON `jobs` (`batch`);--> statement-breakpoint
CREATE TABLE `links` (
	`hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`purpose` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `links_by_user` ON `links` (`user_id`);--> statement-breakpoint
CREATE TABLE `marks` (
	`name` text PRIMARY KEY NOT NULL,
	`value` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`game_id` text NOT NULL,
	`version` integer NOT NULL,
	`user_id` text NOT NULL,
	`text` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`game_id`, `version`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `messages_by_user` ON `messages` (`user_id`);--> statement-breakpoint
CREATE TABLE `moves` (
	`game_id` text NOT NULL,
	`number` integer NOT NULL,
	`at` integer NOT NULL,
	`seat` integer NOT NULL,
	`type` text NOT NULL,
	`dice` text,
	`held` text,
	`category` text,
	`points` integer,
	`reason` text,
	PRIMARY KEY(`game_id`, `number`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `ratings` (
	`user_id` text NOT NULL,
	`rules` text NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`games` integer NOT NULL,
	`is_established` integer NOT NULL,
	PRIMARY KEY(`user_id`, `rules`)
);
--> statement-breakpoint
CREATE INDEX `ratings_by_strength` ON `ratings` (`rules`,`is_established`,`mu`);--> statement-breakpoint
CREATE TABLE `results` (
	`game_id` text NOT NULL,
	`user_id` text NOT NULL,
	`rules` text NOT NULL,
	`position` integer NOT NULL,
	`ended_at` integer NOT NULL,
	`result` text NOT NULL,
	`rank` integer NOT NULL,
	`total` integer NOT NULL,
	`has_bots` integer NOT NULL,
	`hints` integer NOT NULL,
	`luck` real,
	`cost` real,
	`rating` integer,
	`rating_change` integer,
	PRIMARY KEY(`game_id`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `results_by_user` ON `results` (`user_id`,`rules`,`position`);--> statement-breakpoint
CREATE TABLE `rivals` (
	`user_id` text NOT NULL,
	`rules` text NOT NULL,
	`scope` text NOT NULL,
	`opponent` text NOT NULL,
	`games` integer NOT NULL,
	`ahead` integer NOT NULL,
	`behind` integer NOT NULL,
	PRIMARY KEY(`user_id`, `rules`, `scope`, `opponent`)
);
--> statement-breakpoint
CREATE INDEX `rivals_by_games` ON `rivals` (`user_id`,`rules`,`scope`,`games`,`opponent`);--> statement-breakpoint
CREATE TABLE `seats` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`user_id` text,
	`bot` text,
	`phrase` text NOT NULL,
	`waiting_since` integer,
	`nudged_at` integer,
	`muted` integer NOT NULL,
	`stage` text NOT NULL,
	`since` integer NOT NULL,
	`round` integer NOT NULL,
	`total` integer NOT NULL,
	`is_out` integer NOT NULL,
	`rank` integer,
	PRIMARY KEY(`game_id`, `seat`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `seats_by_user` ON `seats` (`user_id`,`stage`,`since`,`game_id`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_by_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `subscriptions` (
	`endpoint` text PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscriptions_session_id_unique` ON `subscriptions` (`session_id`);--> statement-breakpoint
CREATE TABLE `summaries` (
	`user_id` text NOT NULL,
	`rules` text NOT NULL,
	`scope` text NOT NULL,
	`summary` text NOT NULL,
	PRIMARY KEY(`user_id`, `rules`, `scope`)
);
--> statement-breakpoint
CREATE TABLE `tally_order` (
	`position` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tally_order_game_id_unique` ON `tally_order` (`game_id`);--> statement-breakpoint
CREATE TABLE `throttles` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text,
	`name_key` text,
	`password_hash` text,
	`created_at` integer NOT NULL,
	`email` text,
	`email_confirmed` integer DEFAULT false NOT NULL,
	`time_zone` text DEFAULT 'UTC' NOT NULL,
	`is_private` integer DEFAULT false NOT NULL,
	`alert_by_mail` integer DEFAULT true NOT NULL,
	`alert_by_push` integer DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_name_key_unique` ON `users` (`name_key`);--> statement-breakpoint
CREATE INDEX `users_by_email` ON `users` (`email`);