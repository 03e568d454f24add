CREATE TABLE `bases` (
	`alias` text NOT NULL,
	`place` text NOT NULL,
	`profile` text NOT NULL,
	`harness` text NOT NULL,
	`project` text,
	`cwd` text NOT NULL,
	`session_id` text,
	`fingerprint` text,
	`launch` text,
	`built_at` text,
	`builder` text,
	`error` text,
	PRIMARY KEY(`alias`, `place`, `profile`, `harness`)
);
--> statement-breakpoint
CREATE TABLE `bundles` (
	`path` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `workspaces` (
	`id` text PRIMARY KEY NOT NULL,
	`scope` text NOT NULL,
	`project` text,
	`profile` text NOT NULL,
	`repository` text NOT NULL,
	`path` text NOT NULL,
	`branch` text NOT NULL,
	`origin` text NOT NULL,
	`created_at` text NOT NULL,
	`used_at` text NOT NULL,
	`ttl_seconds` integer NOT NULL,
	`idle_seconds` integer NOT NULL,
	`holder` text,
	`kept_for` text
);
--> statement-breakpoint
ALTER TABLE `launches` ADD `details` text;