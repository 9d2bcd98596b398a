BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "entries" VALUES('moqhcvlpbtsq3ivz',1,1798176348,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "779ab5e576fc73a3683d81d3ccd0934ed206acb3fc9a4f3d0e0cede8c72690e6"}, {"player": "human", "name": null}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 0, "kalooki_doubles": false, "winner_bonus": 0}, "id": "moqhcvlpbtsq3ivz", "code": "5K6JCG", "secret": "2cf560a4c89a1640d6169fef55d0ba550aa978c5a57bfbe650b2387b96452527", "clock": null, "deals": null, "limit": null, "rebuys": 0}]');
CREATE TABLE held_seats (
	browser VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	sealed TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (browser, table_id)
);
INSERT INTO "held_seats" VALUES('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a','moqhcvlpbtsq3ivz','779ab5e576fc73a3683d81d3ccd0934e342be9f658525155059dd491',1798625077072585695);
CREATE TABLE probes (
	id VARCHAR(32) NOT NULL, 
	filler TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE reviews (
	table_id VARCHAR(32) NOT NULL, 
	deal INTEGER NOT NULL, 
	touched BIGINT NOT NULL, 
	progress FLOAT NOT NULL, 
	body TEXT, 
	PRIMARY KEY (table_id, deal)
);
INSERT INTO "reviews" VALUES('moqhcvlpbtsq3ivz',1,1798625077,1.0,'{"turns": []}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(12), 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('moqhcvlpbtsq3ivz','5K6JCG');
CREATE INDEX ix_held_seats_table_id ON held_seats (table_id);
COMMIT;
