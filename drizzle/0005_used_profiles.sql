CREATE TABLE `used_profiles` (
	`place` text NOT NULL,
	`harness` text NOT NULL,
	`profile` text NOT NULL,
	PRIMARY KEY(`place`, `harness`)
);
