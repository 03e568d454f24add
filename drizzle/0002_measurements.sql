CREATE TABLE `measurements` (
	`tool` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`body` text NOT NULL
);
