CREATE TABLE `last_file_journal` (
	`number` integer PRIMARY KEY NOT NULL
);
