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
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',1,1798718631,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "cca268e70838423c555abf5ec671988b4243cbc9f72757733c48bac105432b9b"}, {"player": "human", "name": null}, {"player": "human", "name": null}], "rules": {"opening": 51, "jokers": 4, "joker_penalty": 25, "kalooki_bonus": 0, "low_ace": true, "take": "play-card", "clean_run": true, "jokers_apart": true, "locked_sets": false, "unopened_penalty": 0, "kalooki_doubles": true, "winner_bonus": 0}, "id": "g2uec3iwdkoldoog", "code": "HF5HZD", "secret": "333fa64ec1d29969e05f39be3fa33c5697c2891c16830b08f535425c9623bd2d", "clock": 600, "deals": 1, "limit": null, "rebuys": 0}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',2,1798718631,'[{"type": "seated", "seat": 1, "name": "\u0141ukasz", "token": "ede4449ae82731acdbd1ae5ddab7a540a80576f2868a6ee5322aaa2526004620"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',3,1798718631,'[{"type": "vacated", "seat": 1, "player": "human"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',4,1798718631,'[{"type": "seated", "seat": 1, "name": "Sta\u015b", "token": "f5197aebcd1fb0a9d614cb16b135d2b7ef1e769448e5ecaff2cec0ab4de85489"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',5,1798718631,'[{"type": "vacated", "seat": 2, "player": "easy"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',6,1798718631,'[{"type": "hints", "seat": 1, "allowed": true}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',7,1798718631,'[{"type": "ready", "seat": 0, "cut": "ci\u0119cie"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',8,1798718631,'[{"type": "ready", "seat": 1, "cut": "ci\u0119cie"}, {"type": "dealt", "cuts": ["ci\u0119cie", "ci\u0119cie", ""], "pack": "6s Kh Ks As Js 4s Ad 5c 8s Kd 5h 6h 3s 10s 3d Joker 4d Kd Qc 10h 9d 6c 4h 8d 8s Qh Qs 6s 2h 9d Jc 8c 8c 8d 7s 2c 6d 6d 2d Qc 7c 2s 7s Ac 3s Qd Jc 7c Jd 6h 5c Kc Qh 9c 6c 4s 5d 10d Jd Ah Kc Jh 3d 9h 4h 10s 8h 8h Joker Joker Ah 2c Qd Joker 7d 4c 9h Ac 4c As 5s 2h 3c 3c 9s 7h Js 10c 3h 5d 10c 7d Qs 5s 9c 10d Ks 2d Jh 2s Kh 10h 7h 3h Ad 5h 9s 4d", "first": 1, "out": []}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',9,1798718631,'[{"type": "claimed", "seat": 1, "token": "cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',10,1798718631,'[{"type": "claimed", "seat": 1, "token": null}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',11,1798718631,'[{"type": "left", "seat": 1}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',12,1798718631,'[{"type": "returned", "seat": 1}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',13,1798718631,'[{"type": "moved", "seat": 1, "move": "draw", "sent": "  DRAW "}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',14,1798718633,'[{"type": "moved", "seat": 1, "move": "discard Kd"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',15,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',16,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 8c"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',17,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',18,1798718636,'[{"type": "moved", "seat": 0, "move": "meld 6s-7s-8s; meld Kd-Kh-Ks; discard Js"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',19,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',20,1798718636,'[{"type": "moved", "seat": 1, "move": "discard 4h"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',21,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',22,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 6d"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',23,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',24,1798718636,'[{"type": "moved", "seat": 0, "move": "discard Qd"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',25,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',26,1798718636,'[{"type": "moved", "seat": 1, "move": "discard Qh"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',27,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',28,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 6s"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',29,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',30,1798718636,'[{"type": "moved", "seat": 0, "move": "discard Jd"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',31,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',32,1798718636,'[{"type": "moved", "seat": 1, "move": "discard 6h"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',33,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',34,1798718636,'[{"type": "moved", "seat": 2, "move": "discard Jc"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',35,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',36,1798718636,'[{"type": "moved", "seat": 0, "move": "add Kc to 2; discard 4s"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',37,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',38,1798718636,'[{"type": "moved", "seat": 1, "move": "discard Qh"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',39,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',40,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 3s"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',41,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',42,1798718636,'[{"type": "moved", "seat": 0, "move": "discard 3s"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',43,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',44,1798718636,'[{"type": "moved", "seat": 1, "move": "discard 10h"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',45,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',46,1798718636,'[{"type": "moved", "seat": 2, "move": "discard Qs"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',47,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',48,1798718636,'[{"type": "moved", "seat": 0, "move": "discard 10d"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',49,1798718636,'[{"type": "moved", "seat": 1, "move": "take; meld 8d-9d-10d; meld Jc-Qc-Joker=Kc-Ac; discard 6c"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',50,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',51,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 7s"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',52,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',53,1798718636,'[{"type": "moved", "seat": 0, "move": "meld Ad-Ah-As; discard 6h"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',54,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',55,1798718636,'[{"type": "moved", "seat": 1, "move": "swap Kc in 4; meld 8s-Joker=9s-10s; discard 7c"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',56,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',57,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 6d"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',58,1798718636,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',59,1798718636,'[{"type": "moved", "seat": 0, "move": "discard 3d"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',60,1798718636,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',61,1798718636,'[{"type": "moved", "seat": 1, "move": "discard 9h"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',62,1798718636,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',63,1798718636,'[{"type": "moved", "seat": 2, "move": "discard 5d"}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',64,1798718636,'[{"type": "moved", "seat": 0, "move": "take; meld 5c-5d-5h; discard 6c"}]');
INSERT INTO "entries" VALUES('vrksupbcjvjqr3kj',1,1798718636,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "cca268e70838423c555abf5ec671988b4243cbc9f72757733c48bac105432b9b", "hints": false, "left": false, "stand_in": false}, {"player": "human", "name": "Sta\u015b", "token": "f5197aebcd1fb0a9d614cb16b135d2b7ef1e769448e5ecaff2cec0ab4de85489", "hints": true, "left": false, "stand_in": false}, {"player": "easy", "name": "easy", "token": null, "hints": false, "left": false, "stand_in": false}], "rules": {"opening": 51, "jokers": 4, "joker_penalty": 25, "kalooki_bonus": 0, "low_ace": true, "take": "play-card", "clean_run": true, "jokers_apart": true, "locked_sets": false, "unopened_penalty": 0, "kalooki_doubles": true, "winner_bonus": 0}, "id": "vrksupbcjvjqr3kj", "code": "N9N4SH", "secret": "7b088f3bade6e7c1a8e68fd9af3edcf3dbea2431e0dd10755c34e5485ae34f8b", "earlier": [1, [1, 0, 0], [0, 11, 78]], "clock": 600, "one_device": false, "deals": 1, "limit": null, "rebuys": 0}]');
INSERT INTO "entries" VALUES('g2uec3iwdkoldoog',65,1798718636,'[{"type": "rematch", "table": "vrksupbcjvjqr3kj"}]');
INSERT INTO "entries" VALUES('vrksupbcjvjqr3kj',2,1798718636,'[{"type": "relinked", "seat": 0, "token": "dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6"}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',1,1798718636,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "4eb58a22b30d5e46bf2544be36c6dcb749c61a2f6a2899178e45a950e70d7b50"}, {"player": "normal", "name": "normal"}, {"player": "easy", "name": "easy"}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 0, "kalooki_doubles": false, "winner_bonus": 0}, "id": "s6yapre2kwv44vqk", "code": null, "secret": "6134ecaf015cea7759e95768e36cae9da978c7922b64f23c78e78cb217ac7a98", "clock": null, "deals": null, "limit": 30, "rebuys": 1}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',2,1798718636,'[{"type": "ready", "seat": 0, "cut": "cut"}, {"type": "dealt", "cuts": ["cut", "", ""], "pack": "3h Qc 3d 10s 10d Kh Qh 6c Ad 6h 4s 6s As 2s 8c Joker 7h 7s 5s 2c 4c 7d 10d 5d 3c 4h Jd 2h 9s Ah 3s Ks Ah 9h 4s Jc 2c 8s Qs 10c 7c Qc 5c 8h 2d 6h 3d Ks 6c 3c 9c 8c Kc Ac 9s 9c 5h 9h Qs Qd 5c 10c 6d Jh 8d 5h 5s Ac 7c 2d Joker Qd 2s Kd 7h 9d Qh Jd 10h Ad 7d Js 2h 10s 4d 3s 5d As 8s 7s Kc 8h 8d Jc 4c 4h Jh Kd 4d 3h Js Kh 10h 9d 6s 6d", "first": 0, "out": []}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',3,1798718636,'[{"type": "moved", "seat": 0, "move": "take; meld 6c-6h-6s; meld 10c-10d-10s; discard 4s"}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',1,1798718636,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "27b1e476253693173f1e630374ee6fb18d3a256cd4e3dc1d7c50e258f2070c5c"}, {"player": "human", "name": null}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 0, "kalooki_doubles": false, "winner_bonus": 0}, "id": "kyqzbzrn266mizko", "code": "8ZRG2R", "secret": "e76ddcff37d98fce6acc02698ea423a137f8cbcd16725e6ad553c74576237277", "clock": 1, "deals": null, "limit": null, "rebuys": 0}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',4,1798718636,'[{"type": "moved", "seat": 1, "move": "take; meld 2c-3c-4c; meld 2s-Joker=3s-4s-5s; meld 7d-7h-7s; discard 10d"}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',2,1798718637,'[{"type": "seated", "seat": 1, "name": "Bartek", "token": "a6921238343e41502d7e53a499d894295f7541383956f56db71d9dabd8ee0079"}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',5,1798718637,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',3,1798718637,'[{"type": "ready", "seat": 0, "cut": "cut"}]');
INSERT INTO "entries" VALUES('s6yapre2kwv44vqk',6,1798718637,'[{"type": "moved", "seat": 2, "move": "discard Ah"}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',4,1798718637,'[{"type": "ready", "seat": 1, "cut": "cut"}, {"type": "dealt", "cuts": ["cut", "cut"], "pack": "Qd 9h 5s 2h 9c 8h 3c 2c Ks 7s 3c 10h 2s 4s 4d As 3d 5d 3h 6c Jh 4c 8c 9h 7c 3h 2c 2s Js 10h 8s 7s 5c 8d Jd Jc Ad Kc 6s 10c Qc 4s Kc 5h Qs 3d 4h Ac 6h Kh 3s 10s 9d 10d Jh Ks Jc Qs Kd 6d 6d 8d Qh 6h Joker 8s 5d 4c 5s Jd 4h 2h 6c Qc Js 6s Kh 2d Kd 5c 9d Ad 7h 10d 5h 3s 9s 7d 8c Ah 10s Ah 2d 7d As 9c 9s Qd 7h 8h 4d Joker 10c Qh 7c Ac", "first": 1, "out": []}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',5,1798718638,'[{"type": "moved", "seat": 1, "move": "draw", "by": "clock"}, {"type": "moved", "seat": 1, "move": "discard 2s", "by": "clock"}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',6,1798718638,'[{"type": "left", "seat": 0}]');
INSERT INTO "entries" VALUES('kyqzbzrn266mizko',7,1798718638,'[{"type": "left", "seat": 1}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',1,1798718638,'[{"type": "created", "kind": "daily", "chairs": [{"player": "human", "name": "Ala", "token": "352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9"}, {"player": "expert", "name": "expert"}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 0, "kalooki_doubles": false, "winner_bonus": 0}, "id": "mi5icc2mtjncwlcz", "code": null, "secret": "06c25a1173b9285e9a583a1c7ece4db790fab88404de4a33b9fd728880262fdd", "day": "2026-12-31", "zone": 60}, {"type": "dealt", "seed": 20261231, "pack": "8d 7c 4c 9s 5s 5c 2s 5c 10s Qh 5h 9d Qs 6h 8s Jd 2d 6d 3d 2c Qc 3d 9d Kd 2h Js Kh As 4h 8c Ks Jc 4c 9c 6s Kc Joker 4d 3s 3c 9h Qs 9h Ks 2s 4d Qd Jd Ac 8s 3h 6s Qd 7s 10d 4s 10h Kh 3s 6c 10s 8h Kc Js 5d 2h 4h Ad Qc 9c 10c Joker 4s 2c Ac Jc Qh 8c 7d Ah 5h 7c 10d 7h 2d 7d 5d 7s 3h 6d Jh 6h As Ad Jh 7h 5s 10h Kd 10c 3c 6c 9s 8h Ah 8d", "first": 0, "out": []}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',2,1798718638,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',3,1798718638,'[{"type": "moved", "seat": 0, "move": "discard 2s"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',4,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',5,1798718638,'[{"type": "moved", "seat": 1, "move": "discard 3d"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',6,1798718638,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',7,1798718638,'[{"type": "moved", "seat": 0, "move": "discard 7c"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',8,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',9,1798718638,'[{"type": "moved", "seat": 1, "move": "discard Qc"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',10,1798718638,'[{"type": "moved", "seat": 0, "move": "take; meld 5c-5h-5s; meld Qc-Qh-Qs; discard As"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',11,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',12,1798718638,'[{"type": "moved", "seat": 1, "move": "discard 9d"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',13,1798718638,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',14,1798718638,'[{"type": "moved", "seat": 0, "move": "discard 4c"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',15,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',16,1798718638,'[{"type": "moved", "seat": 1, "move": "discard 9c"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',17,1798718638,'[{"type": "moved", "seat": 0, "move": "take; meld 9c-9d-9s; discard 10s"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',18,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',19,1798718638,'[{"type": "moved", "seat": 1, "move": "meld 6d-6h-6s; meld Jc-Jd-Js; discard 8s"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',20,1798718638,'[{"type": "moved", "seat": 0, "move": "take; meld 8c-8d-8s; discard 4c"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',21,1798718638,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',22,1798718638,'[{"type": "moved", "seat": 1, "move": "meld 2c-2d-2h; meld Kc-Kd-Ks; discard 4h"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',23,1798718638,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',24,1798718638,'[{"type": "moved", "seat": 0, "move": "add Joker=5 to 1; discard 5c"}]');
INSERT INTO "entries" VALUES('mi5icc2mtjncwlcz',25,1798718642,'[{"type": "compared", "winner": 0, "ending": "out", "penalties": [0, 3]}]');
INSERT INTO "entries" VALUES('x4f6t3vmundrtftx',1,1798718642,'[{"type": "created", "kind": "practice", "chairs": [{"player": "human", "name": "Ala", "token": "c93d93e1f24e4dc754b64da5af5ce48c8847ff160dea059033cadd7bd23dae0b"}, {"player": "easy", "name": "easy"}, {"player": "easy", "name": "easy"}], "rules": {"opening": 51, "jokers": 4, "joker_penalty": 25, "kalooki_bonus": 0, "low_ace": true, "take": "play-card", "clean_run": true, "jokers_apart": true, "locked_sets": false, "unopened_penalty": 0, "kalooki_doubles": true, "winner_bonus": 0}, "id": "x4f6t3vmundrtftx", "code": null, "secret": "333fa64ec1d29969e05f39be3fa33c5697c2891c16830b08f535425c9623bd2d", "practised": ["g2uec3iwdkoldoog", 1]}, {"type": "dealt", "cuts": ["ci\u0119cie", "ci\u0119cie", ""], "pack": "6s Kh Ks As Js 4s Ad 5c 8s Kd 5h 6h 3s 10s 3d Joker 4d Kd Qc 10h 9d 6c 4h 8d 8s Qh Qs 6s 2h 9d Jc 8c 8c 8d 7s 2c 6d 6d 2d Qc 7c 2s 7s Ac 3s Qd Jc 7c Jd 6h 5c Kc Qh 9c 6c 4s 5d 10d Jd Ah Kc Jh 3d 9h 4h 10s 8h 8h Joker Joker Ah 2c Qd Joker 7d 4c 9h Ac 4c As 5s 2h 3c 3c 9s 7h Js 10c 3h 5d 10c 7d Qs 5s 9c 10d Ks 2d Jh 2s Kh 10h 7h 3h Ad 5h 9s 4d", "first": 1, "out": []}, {"type": "moved", "seat": 1, "move": "draw"}, {"type": "moved", "seat": 1, "move": "discard Kd"}, {"type": "moved", "seat": 2, "move": "draw"}, {"type": "moved", "seat": 2, "move": "discard 8c"}]');
INSERT INTO "entries" VALUES('6b4pvvvntm47ovb4',1,1798718642,'[{"type": "created", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "e4e5f0af526965d0a9f96da4e5d2f556d1c65955fb79412ded4e3f6420f0c7ee"}, {"player": "human", "name": "Ola", "token": "7e2293deb272a4ae2375dac6992dd3fa04be8cce4b0dcbb6590a1389d69d6438"}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 0, "kalooki_doubles": false, "winner_bonus": 0}, "id": "6b4pvvvntm47ovb4", "code": null, "secret": "f070cf937f6ef3958b283b2b4c5d08d9fec39197ba5c5852189f4f9eb2f466bd", "one_device": true, "deals": null, "limit": null, "rebuys": 0}]');
INSERT INTO "entries" VALUES('6b4pvvvntm47ovb4',2,1798718642,'[{"type": "ready", "seat": 0, "cut": "x"}, {"type": "ready", "seat": 1, "cut": "x"}, {"type": "dealt", "cuts": ["x", "x"], "pack": "4c Qh Qd 9s 9h 3d 8c Qc 6d Ad 8s Qs Jc 10d 5d Qh 6c 9d 2h 6s 8c Ad 10c Jc Qd 8d 4s 4d Ah 5d 10s 2d 10h 10s 7s 6d 5h 2s 10d 7s 9d Jd 4c Kd 3d 6h Joker As 9c 2c 3h Kd 8d 4d Ks 5h 9s Ks 5c Kc 5s Ac 5s As 2s 10h Ah 2c 6c 5c 3c 10c 3h 4h 2d Ac 6h Jh Kh 9h 6s 7d 7c 7c 3s 8h Jh Js Kh 7d Qs Js 7h 3s 4h 8s 7h 2h Kc 4s 8h Jd 9c Joker Qc 3c", "first": 0, "out": []}]');
INSERT INTO "entries" VALUES('ssco6kdj3t4pfkft',1,1798718643,'[{"type": "created", "kind": "imported", "chairs": [{"player": "human"}, {"player": "human"}, {"player": "human"}, {"player": "human"}, {"player": "human"}], "rules": {"opening": 51, "jokers": 4, "joker_penalty": 25, "kalooki_bonus": 0, "low_ace": true, "take": "play-card", "clean_run": true, "jokers_apart": true, "locked_sets": false, "unopened_penalty": 0, "kalooki_doubles": true, "winner_bonus": 10}, "id": "ssco6kdj3t4pfkft", "code": null, "secret": "63ffc8375cb0041bdf743180ed8293c48f5209724553eb001482fd7454595a23"}, {"type": "imported", "record": "Kalooki record, format 2\nRules: opening=51 jokers=4 joker_penalty=25 kalooki_bonus=0 low_ace=true take=play-card clean_run=true jokers_apart=true kalooki_doubles=true locked_sets=false winner_bonus=10\nMatch: knock-out over 100 with 1 re-buy\nSeat 0: \"Ala\", \"human\"\nSeat 1: \"normal\", \"normal\"\nSeat 2: \"normal\", \"normal\"\nSeat 3: \"normal\", \"normal\"\nSeat 4: \"normal\", \"normal\"\n\nDeal 1\nCommitment: fc91736ec9a44559c970b128e5a74e9afd143674689b6bf2193c23b6ed313c53\nSecret: 6c94d90b929c478da83d457cd08a196da22b10ee50451a62398731188d3ac7f6\nCut 0: \"cut\"\nCut 1: \"\"\nCut 2: \"\"\nCut 3: \"\"\nCut 4: \"\"\nCards: 3h 4s Jc Ac Kc Qh 6s 4h 7d 2h 5h 7c Js\nCards: 7s Joker Kc Jd Ks Qd Kh 2c 2d 4h As Ad 4d\nCards: Ah 7d 8d Jh 5s 4d Qc 5d 10d 3d 7c Joker 8c\nCards: 7s Jh 3d 9h 7h 8d 5d 2s 4s 3c 6c 6c 3c\nCards: 10c Qd Qh Qs 10d 9d 6h 2h 5c 5s 5c 3s Joker\nCards: 6s 8s 10s 6h Jd Kd 8s Ks 8c Jc Kd 7h 9s\nCards: Ac Ah 10h 9c 9c Qc As 6d 2s 3s 9s 5h 4c\nCards: 8h 9d 3h 2d 2c 10c Joker 4c 6d Ad Js 8h 10h\nCards: Kh 9h 10s Qs\nFirst: seat 1\n1. seat 1: draw; discard 2c\n2. seat 2: draw; discard 5s\n3. seat 3: draw; discard 6c\n4. seat 4: draw; meld 9d-10d-Jd; meld 5c-5s-Joker=5; meld Qd-Qh-Qs; discard 10c\n5. seat 0: draw; discard 4s\n6. seat 1: draw; discard 8s\n7. seat 2: take; meld 8c-8d-8s; meld 3d-4d-5d; meld 10d-10s-Joker=10; add Qc to 3; discard Ah\n8. seat 3: draw; discard 3c\n9. seat 4: draw; discard 8c\n10. seat 0: draw; discard Jc\n11. seat 1: draw; meld Jd-Qd-Kd-Ad; meld 7s-8s-Joker=9s; meld Kc-Kh-Ks; add 2d to 5; discard As\n12. seat 2: draw; meld 7c-7d-7h; discard Jh\nResult: seat 2 goes out; penalties 95 8 -10 80 16\n\nDeal 2\nCommitment: b0351f21212c9a262b511ea079bd802abe4c8a29a36a073065862b3f174418c7\nSecret: e1beb8c14ba1a1e7359a6e2c76ecbbb3809c14d7284aa9cd145ded21f0d72055\nCut 0: \"cut\"\nCut 1: \"\"\nCut 2: \"\"\nCut 3: \"\"\nCut 4: \"\"\nCards: 7h 7s 5c 9s 5d Joker Ks 9h 7s Kc 6h 8c Ad\nCards: 3h 4d 3h 3d 4d Qs Jh 9s Qh Kc 6d 6d Joker\nCards: 10d 8d 3s 2d 4h 6h 5h Js 8c 3c Jd Qs Jd\nCards: 5s 7h 3c Kd 2s 6s 9c Ac 6c Jc 10h 8s 2c\nCards: 10c 10s Ah 4h 4s 6c 7d Jc Ks Qh Kd Qc 10d\nCards: 2h Jh Joker Kh 3s 5d 7d Js 8s 9d 2c 4s As\nCards: 8h 4c 6s 2d 3d Kh Ac 7c 9c 8h 4c 5c 10h\nCards: 10c 7c Ah Joker Qc 10s 2h 9h As Ad 5s 2s 5h\nCards: Qd 9d 8d Qd\nFirst: seat 2\n1. seat 2: draw; discard 2d\n2. seat 3: draw; discard 2s\n3. seat 4: draw; meld 10c-Jc-Qc; meld Qh-Kh-Ah; discard 7d\n4. seat 0: draw; discard 7s\n5. seat 1: draw; discard 3h\n6. seat 2: take; meld 3c-3h-3s; meld 4h-5h-6h; meld Jd-Jh-Js; discard Qs\n7. seat 3: draw; discard Kd\n8. seat 4: draw; discard 6c\n9. seat 0: draw; meld 6h-7h-Joker=8h-9h; meld 7s-8s-9s; add Kc to 1; discard Ad\n10. seat 1: draw; discard Qs\n11. seat 2: draw; discard 2c\n12. seat 3: draw; discard 6c\n13. seat 4: draw; add 10s to 7; add Js to 7; discard As\n14. seat 0: draw; swap 8h in 6; meld 5c-5d-Joker=5; discard Ks\n15. seat 1: draw; discard 6d\n16. seat 2: draw; add 6s to 7; discard Jd\n17. seat 3: take; meld Jc-Jd-Joker=J; meld Ac-2c-3c; meld 4s-5s-6s; add 9c to 1; add 7h to 4; add 10h to 6; discard 8s\n18. seat 4: draw; discard 10d\n19. seat 0: draw; add 8c to 1; add 3d to 3; discard 3s\nResult: seat 0 goes out; penalties -10 102 26 7 30\n\nDeal 3\nCommitment: 5d806b7f97a4bc1124ef0e895d13cdde51effa83551b5230b8dc3d0d22dd6b6d\nSecret: 5753813ac5c157421c9d2b6070f18dad09e8c8f8872de88f89fb043b6f02616f\nCut 0: \"cut\"\nCut 1: \"\"\nCut 2: \"\"\nCut 3: \"\"\nCut 4: \"\"\nCards: 7h Kc Kc 4c 5d 9h 9c Kh 4d Kh As 5s Js\nCards: Qh Qd Ah 6c 5s Jd 6h Ah 3d Joker 9s 5h 3s\nCards: 6d 10h 9h Jd 3h 9d Js 4d 3s 3d 2s 4s Qc\nCards: 7s 2h Kd 5d Qs 8d 2s 8c Jh 9c 3c 6c Ac\nCards: 8c Qc 6s 9d 5c Kd 5h 8d 8h 10c Joker Ks Jc\nCards: 7d 6s Ac 7c 10h 2d 6d 8h 7c 10s 7h 2c Jc\nCards: 4c Qs Qh Joker 2c Ad 7d Ks 8s 8s As 10c 4s\nCards: 6h 4h 10d 2d 5c Qd 10d 9s 10s Joker 2h 4h 7s\nCards: 3c Jh Ad 3h\nFirst: seat 3\n1. seat 3: draw; discard 5d\n2. seat 4: take; meld 5c-5d-5h; meld 10c-Jc-Qc; meld 8c-8d-8h; meld Kd-Ks-Joker=K; discard 9d\n3. seat 0: draw; discard Kc\n4. seat 1: draw; discard 9s\n5. seat 2: draw; discard 10h\n6. seat 3: draw; discard Kd\n7. seat 4: draw; discard 6d\n8. seat 0: draw; discard Js\n9. seat 1: draw; discard 7c\n10. seat 2: draw; discard 6d\n11. seat 3: draw; discard Jh\n12. seat 4: draw; discard 2c\n13. seat 0: draw; discard Jc\n14. seat 1: draw; discard 4c\n15. seat 2: draw; discard Qc\n16. seat 3: draw; discard 8d\n17. seat 4: draw; add Joker=5 to 1; discard 6s\nResult: seat 4 goes out; penalties 103 112 87 83 -10\n\nChecksum: 570cf34191829d6f7a835c37c4475de102c3ef193672e8404a048d6bb7f9f928\n"}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',1,1798718643,'[{"type": "created", "code": null, "id": "padhq3ujcb4ybtr2qvm", "token": "1a56319e757f820ad7a4150217a88fb4f9d01ca0b2bbcee7c7efb2c87baf8437", "names": ["Ala", "Ola", "Ela"], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld", "clean_run": false, "jokers_apart": false, "locked_sets": true, "unopened_penalty": 100, "kalooki_doubles": false, "winner_bonus": 0}, "deals": null, "limit": 150, "rebuys": 1}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',2,1798718643,'[{"type": "entered", "number": 1, "winner": 0, "ending": "out", "hands": [null, "Ah Joker", 23]}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',3,1798718643,'[{"type": "entered", "number": 2, "winner": null, "ending": "void", "hands": [null, null, null]}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',4,1798718643,'[{"type": "entered", "number": 3, "winner": 1, "ending": "kalooki", "hands": ["unopened", null, "A K 5"]}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',5,1798718643,'[{"type": "entered", "number": 1, "winner": 0, "ending": "out", "hands": [null, 7, 23]}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',6,1798718643,'[{"type": "entered", "number": 4, "winner": 2, "ending": "out", "hands": [5, 6, null]}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',7,1798718643,'[{"type": "undone"}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',8,1798718643,'[{"type": "amended", "names": ["Ala", "Ola", "\u017baneta"], "first_dealer": 2}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',9,1798718643,'[{"type": "closed"}]');
INSERT INTO "entries" VALUES('padhq3ujcb4ybtr2qvm',10,1798718643,'[{"type": "reopened"}]');
CREATE TABLE held_seats (
	browser VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	sealed TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (browser, table_id)
);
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
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(12), 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('g2uec3iwdkoldoog','HF5HZD');
INSERT INTO "tables" VALUES('vrksupbcjvjqr3kj','N9N4SH');
INSERT INTO "tables" VALUES('s6yapre2kwv44vqk',NULL);
INSERT INTO "tables" VALUES('kyqzbzrn266mizko','8ZRG2R');
INSERT INTO "tables" VALUES('mi5icc2mtjncwlcz',NULL);
INSERT INTO "tables" VALUES('x4f6t3vmundrtftx',NULL);
INSERT INTO "tables" VALUES('6b4pvvvntm47ovb4',NULL);
INSERT INTO "tables" VALUES('ssco6kdj3t4pfkft',NULL);
INSERT INTO "tables" VALUES('padhq3ujcb4ybtr2qvm',NULL);
CREATE INDEX ix_held_seats_table_id ON held_seats (table_id);
COMMIT;
