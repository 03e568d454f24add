CREATE TABLE `permission_requests` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`launch` text NOT NULL,
	`call` text,
	`asked_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`decision` text,
	FOREIGN KEY (`launch`) REFERENCES `launches`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `permission_requests_id_unique` ON `permission_requests` (`id`);--> statement-breakpoint
CREATE INDEX `permission_requests_launch` ON `permission_requests` (`launch`);