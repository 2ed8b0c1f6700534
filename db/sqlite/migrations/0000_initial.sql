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
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_name_key_unique` ON `users` (`name_key`);