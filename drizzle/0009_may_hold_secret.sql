ALTER TABLE `entries` ADD `may_hold_secret` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `entries` SET `may_hold_secret` = true;
