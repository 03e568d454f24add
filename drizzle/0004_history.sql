CREATE TABLE `changed_entries` (
	`change` integer NOT NULL,
	`key` text NOT NULL,
	`action` text NOT NULL,
	`before` text,
	`after` text,
	`redacted` integer NOT NULL,
	PRIMARY KEY(`change`, `key`),
	FOREIGN KEY (`change`) REFERENCES `changes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `changed_entries_key` ON `changed_entries` (`key`,`change`);--> statement-breakpoint
CREATE TABLE `changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` text NOT NULL,
	`door` text NOT NULL,
	`via` text NOT NULL,
	`launch` text,
	`kind` text NOT NULL,
	`undoes` integer,
	`edit` integer,
	`undone_by` integer,
	`summary` text
);
--> statement-breakpoint
CREATE INDEX `changes_edit` ON `changes` (`edit`);