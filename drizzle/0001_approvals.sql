CREATE TABLE `approvals` (
	`root` text NOT NULL,
	`hash` text NOT NULL,
	`approved_at` text NOT NULL,
	PRIMARY KEY(`root`, `hash`)
);
--> statement-breakpoint
CREATE TABLE `project_marks` (
	`project` text PRIMARY KEY NOT NULL,
	`marks` text NOT NULL
);
