CREATE TABLE `entries` (
	`list` text NOT NULL,
	`id` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`list`, `id`)
);
--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`type` text NOT NULL,
	`run_id` text,
	`run_seq` integer,
	`body` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `launches`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `events_type` ON `events` (`type`);--> statement-breakpoint
CREATE INDEX `events_run` ON `events` (`run_id`,`run_seq`);--> statement-breakpoint
CREATE TABLE `harness_versions` (
	`path` text PRIMARY KEY NOT NULL,
	`signature` text NOT NULL,
	`version` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `launches` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`status` text NOT NULL,
	`profile` text NOT NULL,
	`project` text,
	`cwd` text NOT NULL,
	`harness` text NOT NULL,
	`harness_version` text,
	`mode` text NOT NULL,
	`digest` text NOT NULL,
	`view_id` text NOT NULL,
	`delivered` integer NOT NULL,
	`session_id` text,
	`resumed_from` text,
	`exit_code` integer,
	`error` text,
	`denials` text NOT NULL,
	`notices` text NOT NULL,
	`started_at` text NOT NULL,
	`ended_at` text,
	`prompt` text,
	`result` text,
	`held_text` text,
	`owner` text NOT NULL,
	`leader` text,
	FOREIGN KEY (`view_id`) REFERENCES `views`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `launches_id_unique` ON `launches` (`id`);--> statement-breakpoint
CREATE INDEX `launches_status` ON `launches` (`status`);--> statement-breakpoint
CREATE INDEX `launches_project` ON `launches` (`project`);--> statement-breakpoint
CREATE INDEX `launches_profile` ON `launches` (`profile`);--> statement-breakpoint
CREATE INDEX `launches_session` ON `launches` (`session_id`);--> statement-breakpoint
CREATE INDEX `launches_view` ON `launches` (`view_id`);--> statement-breakpoint
CREATE TABLE `overlays` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`body` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `overlays_id_unique` ON `overlays` (`id`);--> statement-breakpoint
CREATE INDEX `overlays_project` ON `overlays` (`project`);--> statement-breakpoint
CREATE TABLE `views` (
	`id` text PRIMARY KEY NOT NULL,
	`body` text NOT NULL
);
