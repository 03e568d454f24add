CREATE TABLE `launch_shares` (
	`launch` text NOT NULL,
	`session` integer NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`launch`, `session`),
	FOREIGN KEY (`launch`) REFERENCES `launches`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`session`) REFERENCES `sessions`(`seq`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `launch_shares_session` ON `launch_shares` (`session`);--> statement-breakpoint
CREATE TABLE `offer_lists` (
	`hash` text PRIMARY KEY NOT NULL,
	`items` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `session_facts` (
	`id` text PRIMARY KEY NOT NULL,
	`session` integer NOT NULL,
	`at` integer NOT NULL,
	`lineage` text,
	`body` text NOT NULL,
	FOREIGN KEY (`session`) REFERENCES `sessions`(`seq`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `session_facts_session` ON `session_facts` (`session`);--> statement-breakpoint
CREATE INDEX `session_facts_lineage` ON `session_facts` (`lineage`) WHERE lineage IS NOT NULL;--> statement-breakpoint
CREATE TABLE `sessions` (
	`seq` integer PRIMARY KEY NOT NULL,
	`harness` text NOT NULL,
	`session_id` text NOT NULL,
	`cwd` text,
	`fork_of` text,
	`started_at` integer NOT NULL,
	`ended_at` integer NOT NULL,
	`is_stale` integer NOT NULL,
	`project` text,
	`branch` text,
	`offered` text,
	`days` text,
	`titles` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_id` ON `sessions` (`harness`,`session_id`);--> statement-breakpoint
CREATE INDEX `sessions_ended` ON `sessions` (`ended_at`);--> statement-breakpoint
CREATE TABLE `transcripts` (
	`path` text PRIMARY KEY NOT NULL,
	`signature` text NOT NULL,
	`fingerprint` text NOT NULL,
	`position` integer NOT NULL,
	`troubles` text,
	`state` text
);
--> statement-breakpoint
CREATE INDEX `launches_folder` ON `launches` (`cwd`,`ended_at`);