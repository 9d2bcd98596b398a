BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',1,1798176331,'[{"type": "created", "id": "b4powde5xzkl2upn", "code": "HWH27Z", "kind": "match", "chairs": [{"player": "human", "name": "\u017baneta", "token": "0576b6a22a6d93f6278527283de21338cd05ac737f0de91c594e86b44c3e0361"}, {"player": "human", "name": null}, {"player": "normal", "name": "normal"}], "rules": {"opening": 51, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": true, "take": "any-meld"}, "secret": "379702b8f22e21818b75d9849b646f7e32840a066cd28ceed725fe0fd52ddcca", "deals": 2, "limit": null, "clock": 2}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',2,1798176331,'[{"type": "seated", "seat": 1, "name": "Nobody", "token": "abf6dd3e72bcea1a926305ca41290ff7ccc39adb8355f80a3757a0c667fda4c4"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',3,1798176331,'[{"type": "vacated", "seat": 1, "player": "human"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',4,1798176331,'[{"type": "seated", "seat": 1, "name": "Bo \"B\", \u2665", "token": "23a9698e86dd931901352aa13a6ba8ae557672f6c05d70bfe5c849d00c15bdfc"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',5,1798176331,'[{"type": "relinked", "seat": 1, "token": "623f13abcb2ea9f0612e5a0edd2b03f903132973ccc53741baf4b5a7f61c40ef"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',6,1798176331,'[{"type": "hints", "seat": 1, "allowed": true}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',7,1798176331,'[{"type": "ready", "seat": 0, "cut": "a1 b"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',8,1798176331,'[{"type": "ready", "seat": 1, "cut": "\u017c\u00f3\u0142w"}, {"type": "dealt", "cuts": ["a1 b", "\u017c\u00f3\u0142w", ""], "pack": "9s 8s 8c 9d 2s Joker 10s 2c 9c 3s 9h 2d 4h Joker 6s Qd 4d 6c Ad As 2s 7c Kc 5h Ah Ac 5d Ks Qs Qh 5s 10d Jc 5s 5d Qs Jd Qd 7c 8c 3d Kh 3c Kd 9c Qc 4d 6c 10s 10h 6s 5c Ad 9d 7h Qc Qh 5c 10c 7h Jh 8h Js 8h 10h 2c 10c 2h Ah Jh 4s 4h 5h 7d Ks 8d 6d Jc 4c 2d 3s 7s 8s 6h 3h Js As 10d 9h Ac 7d 3d 7s 4s Jd 4c 6d Kd 3c Kc 2h Kh 8d 6h 9s 3h", "first": 2, "out": []}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',9,1798176337,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',10,1798176337,'[{"type": "moved", "seat": 2, "move": "discard Qs"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',11,1798176339,'[{"type": "moved", "seat": 0, "move": "draw", "by": "clock"}, {"type": "moved", "seat": 0, "move": "discard Kh", "by": "clock"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',12,1798176339,'[{"type": "stood-in", "seat": 1}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',13,1798176339,'[{"type": "moved", "seat": 1, "move": "take; meld Kc-Kh-Joker=K; meld Ac-Ad-Ah-As; discard 2s", "by": "stand-in"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',14,1798176339,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',15,1798176339,'[{"type": "moved", "seat": 2, "move": "discard 5d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',16,1798176339,'[{"type": "returned", "seat": 1}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',17,1798176339,'[{"type": "left", "seat": 1}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',18,1798176339,'[{"type": "returned", "seat": 1}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',19,1798176341,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',20,1798176341,'[{"type": "moved", "seat": 0, "move": "discard Kd", "by": "clock"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',21,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',22,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 9c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',23,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',24,1798176342,'[{"type": "moved", "seat": 2, "move": "meld 10d-Jd-Qd; meld Qc-Qh-Qs; add Ks to 1; discard 5s"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',25,1798176342,'[{"type": "moved", "seat": 0, "move": "take; meld 3s-Joker=4s-5s; meld 8s-9s-10s; meld 2c-2d-2s; meld 9c-9d-9h; discard 8c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',26,1798176342,'[{"type": "moved", "seat": 1, "move": "take; meld 6c-7c-8c; add Qd to 4; add 6s to 5; discard 5h"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',27,1798176342,'[{"type": "moved", "seat": 2, "move": "take; meld 5d-5h-5s; discard Jc"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',28,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',29,1798176342,'[{"type": "moved", "seat": 0, "move": "discard 4d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',30,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',31,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 4d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',32,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',33,1798176342,'[{"type": "moved", "seat": 2, "move": "discard 7c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',34,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',35,1798176342,'[{"type": "moved", "seat": 0, "move": "discard 10h"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',36,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',37,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 6c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',38,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',39,1798176342,'[{"type": "moved", "seat": 2, "move": "add 5c to 9; discard 3d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',40,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',41,1798176342,'[{"type": "moved", "seat": 0, "move": "discard 4h"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',42,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',43,1798176342,'[{"type": "moved", "seat": 1, "move": "add 9d to 3; discard 6s"}, {"type": "sealed", "secret": "943af52212b3c07659ff1000512ba9c358b0d4bf53b832cb28e1105c5cb289f4"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',44,1798176342,'[{"type": "ready", "seat": 0, "cut": "cut"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',45,1798176342,'[{"type": "ready", "seat": 1, "cut": "cut"}, {"type": "dealt", "cuts": ["cut", "cut", ""], "pack": "10c 9d 6d 9s 10s Qs 9h Qc 10h 6c 9d Js Jc 2h 7c 5h 4d 3c 8d Qs 3h 4h 5d 5s 3c 2c Kc Jd 2s Ad 7h Jh 6d 4s 4c Jh 8c 3h 2h 7d As 10h Jd 5d 8c 7d Qh 5h Joker Ks 2c 10s 4h 5c 7c Kd 9c Ac 7s Ad 8d 4d Jc 6s 10d Joker 9h 9c 10c Qd Qc 6h 7s Ah 2s 4c Kh 7h 5c Ac 3s Kd Kh 6c 9s 8s 3d 6h 5s 2d 8h 8s Qh Kc Ah 8h As Qd 2d Ks 4s 3d 6s 3s Js 10d", "first": 0, "out": []}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',46,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',47,1798176342,'[{"type": "moved", "seat": 0, "move": "meld 10c-Jc-Qc; meld 10s-Js-Qs; meld 9d-9h-9s; discard 10h"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',48,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',49,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 3c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',50,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',51,1798176342,'[{"type": "moved", "seat": 2, "move": "discard Jd"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',52,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',53,1798176342,'[{"type": "moved", "seat": 0, "move": "discard 9d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',54,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',55,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 4d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',56,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',57,1798176342,'[{"type": "moved", "seat": 2, "move": "discard Jh"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',58,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',59,1798176342,'[{"type": "moved", "seat": 0, "move": "discard Qh"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',60,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',61,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 10h"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',62,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',63,1798176342,'[{"type": "moved", "seat": 2, "move": "discard Ad"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',64,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',65,1798176342,'[{"type": "moved", "seat": 0, "move": "add Ks to 2; add As to 2; discard 6c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',66,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',67,1798176342,'[{"type": "moved", "seat": 1, "move": "discard 2c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',68,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',69,1798176342,'[{"type": "moved", "seat": 2, "move": "discard 4c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',70,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',71,1798176342,'[{"type": "moved", "seat": 0, "move": "discard 6d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',72,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',73,1798176342,'[{"type": "moved", "seat": 1, "move": "discard Qs"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',74,1798176342,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',75,1798176342,'[{"type": "moved", "seat": 2, "move": "meld 7c-7d-7h; meld Jd-Jh-Joker=J; add Kc to 1; discard 6d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',76,1798176342,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',77,1798176342,'[{"type": "moved", "seat": 0, "move": "discard Kd"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',78,1798176342,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',79,1798176343,'[{"type": "moved", "seat": 1, "move": "meld 7c-8c-9c; meld 2h-3h-4h-5h; meld 5c-5d-5h-5s; discard 8d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',80,1798176343,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',81,1798176343,'[{"type": "moved", "seat": 2, "move": "add Ac to 1; discard 8c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',82,1798176343,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',83,1798176343,'[{"type": "moved", "seat": 0, "move": "add 7s to 4; discard 5d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',84,1798176343,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',85,1798176343,'[{"type": "moved", "seat": 1, "move": "discard Ad"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',86,1798176343,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',87,1798176343,'[{"type": "moved", "seat": 2, "move": "discard 8d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',88,1798176343,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',89,1798176343,'[{"type": "moved", "seat": 0, "move": "discard 4d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',90,1798176343,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',91,1798176343,'[{"type": "moved", "seat": 1, "move": "add Jc to 5; discard 3c"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',92,1798176343,'[{"type": "moved", "seat": 2, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',93,1798176343,'[{"type": "moved", "seat": 2, "move": "discard 10s"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',94,1798176343,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',95,1798176343,'[{"type": "moved", "seat": 0, "move": "discard 10d"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',96,1798176343,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',97,1798176343,'[{"type": "moved", "seat": 1, "move": "add Joker=9c to 1; discard 2c"}]');
INSERT INTO "entries" VALUES('srfeaqmhkux3kg2b',1,1798176343,'[{"type": "created", "id": "srfeaqmhkux3kg2b", "code": null, "kind": "match", "chairs": [{"player": "human", "name": "\u017baneta", "token": "0576b6a22a6d93f6278527283de21338cd05ac737f0de91c594e86b44c3e0361", "hints": false, "left": false, "stand_in": false}, {"player": "human", "name": "Bo \"B\", \u2665", "token": "623f13abcb2ea9f0612e5a0edd2b03f903132973ccc53741baf4b5a7f61c40ef", "hints": true, "left": false, "stand_in": false}, {"player": "normal", "name": "normal", "token": null, "hints": false, "left": false, "stand_in": false}], "rules": {"opening": 51, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": true, "take": "any-meld"}, "secret": "c375ded84367be621e89376552b2cfe159dacb64f125dfe8a3cd511466448c35", "earlier": [1, [0, 1, 0], [15, 0, 30]], "deals": 2, "limit": null, "clock": 2}]');
INSERT INTO "entries" VALUES('b4powde5xzkl2upn',98,1798176343,'[{"type": "rematch", "table": "srfeaqmhkux3kg2b"}]');
INSERT INTO "entries" VALUES('gu7g23tjbxkcr6yi',1,1798176348,'[{"type": "created", "id": "gu7g23tjbxkcr6yi", "code": null, "kind": "practice", "chairs": [{"player": "human", "name": "Ala", "token": "bd7877c256a616847a941ef36f3d2cbb6d2ed2ecc3e1d518204763013890f540"}, {"player": "easy", "name": "easy"}, {"player": "easy", "name": "easy"}], "rules": {"opening": 51, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": true, "take": "any-meld"}, "secret": "379702b8f22e21818b75d9849b646f7e32840a066cd28ceed725fe0fd52ddcca"}, {"type": "dealt", "pack": "9s 8s 8c 9d 2s Joker 10s 2c 9c 3s 9h 2d 4h Joker 6s Qd 4d 6c Ad As 2s 7c Kc 5h Ah Ac 5d Ks Qs Qh 5s 10d Jc 5s 5d Qs Jd Qd 7c 8c 3d Kh 3c Kd 9c Qc 4d 6c 10s 10h 6s 5c Ad 9d 7h Qc Qh 5c 10c 7h Jh 8h Js 8h 10h 2c 10c 2h Ah Jh 4s 4h 5h 7d Ks 8d 6d Jc 4c 2d 3s 7s 8s 6h 3h Js As 10d 9h Ac 7d 3d 7s 4s Jd 4c 6d Kd 3c Kc 2h Kh 8d 6h 9s 3h", "first": 2, "out": [], "cuts": ["a1 b", "\u017c\u00f3\u0142w", ""]}, {"type": "moved", "seat": 2, "move": "draw"}, {"type": "moved", "seat": 2, "move": "discard Qs"}, {"type": "moved", "seat": 0, "move": "draw"}, {"type": "moved", "seat": 0, "move": "discard Kh"}, {"type": "moved", "seat": 1, "move": "take; meld Kc-Kh-Joker=K; meld Ac-Ad-Ah-As; discard 2s"}, {"type": "moved", "seat": 2, "move": "draw"}, {"type": "moved", "seat": 2, "move": "discard 5d"}]');
INSERT INTO "entries" VALUES('maetl2f6wbkhmwuq',1,1798176348,'[{"type": "created", "id": "maetl2f6wbkhmwuq", "code": null, "kind": "imported", "chairs": [{"player": "human", "name": "\u017baneta"}, {"player": "human", "name": "Bo \"B\", \u2665"}, {"player": "normal", "name": "normal"}], "rules": {"opening": 51, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": true, "take": "any-meld"}, "secret": "9fde82fd27334329f53cce71be4d0fac9641cbb6f4f09f6ec993be3b01b6726f"}, {"type": "imported", "record": "Kalooki record, format 1\nRules: opening=51 jokers=2 joker_penalty=15 kalooki_bonus=25 low_ace=true take=any-meld\nMatch: 2 deals\nSeat 0: \"\u017baneta\", \"human\"\nSeat 1: \"Bo \\\"B\\\", \u2665\", \"human\"\nSeat 2: \"normal\", \"normal\"\n\nDeal 1\nCommitment: 008e54ed37ade7b1e942b1639c23beb2f1a439532ecc1be491705e60e4ee6460\nSecret: 379702b8f22e21818b75d9849b646f7e32840a066cd28ceed725fe0fd52ddcca\nCut 0: \"a1 b\"\nCut 1: \"\\u017c\\u00f3\\u0142w\"\nCut 2: \"\"\nCards: 9s 8s 8c 9d 2s Joker 10s 2c 9c 3s 9h 2d 4h\nCards: Joker 6s Qd 4d 6c Ad As 2s 7c Kc 5h Ah Ac\nCards: 5d Ks Qs Qh 5s 10d Jc 5s 5d Qs Jd Qd 7c\nCards: 8c 3d Kh 3c Kd 9c Qc 4d 6c 10s 10h 6s 5c\nCards: Ad 9d 7h Qc Qh 5c 10c 7h Jh 8h Js 8h 10h\nCards: 2c 10c 2h Ah Jh 4s 4h 5h 7d Ks 8d 6d Jc\nCards: 4c 2d 3s 7s 8s 6h 3h Js As 10d 9h Ac 7d\nCards: 3d 7s 4s Jd 4c 6d Kd 3c Kc 2h Kh 8d 6h\nCards: 9s 3h\nFirst: seat 2\n1. seat 2: draw; discard Qs\n2. seat 0: draw; discard Kh [clock]\n3. seat 1: take; meld Kc-Kh-Joker=K; meld Ac-Ad-Ah-As; discard 2s [stand-in]\n4. seat 2: draw; discard 5d\n5. seat 0: draw; discard Kd [clock]\n6. seat 1: draw; discard 9c\n7. seat 2: draw; meld 10d-Jd-Qd; meld Qc-Qh-Qs; add Ks to 1; discard 5s\n8. seat 0: take; meld 3s-Joker=4s-5s; meld 8s-9s-10s; meld 2c-2d-2s; meld 9c-9d-9h; discard 8c\n9. seat 1: take; meld 6c-7c-8c; add Qd to 4; add 6s to 5; discard 5h\n10. seat 2: take; meld 5d-5h-5s; discard Jc\n11. seat 0: draw; discard 4d\n12. seat 1: draw; discard 4d\n13. seat 2: draw; discard 7c\n14. seat 0: draw; discard 10h\n15. seat 1: draw; discard 6c\n16. seat 2: draw; add 5c to 9; discard 3d\n17. seat 0: draw; discard 4h\n18. seat 1: draw; add 9d to 3; discard 6s\nResult: seat 1 goes out; penalties 11 0 13\n\nDeal 2\nCommitment: 45c86224948c0d2f9c0d9494f3eead8b92eba1bebacab8e037ba8f74eb34a449\nSecret: 943af52212b3c07659ff1000512ba9c358b0d4bf53b832cb28e1105c5cb289f4\nCut 0: \"cut\"\nCut 1: \"cut\"\nCut 2: \"\"\nCards: 10c 9d 6d 9s 10s Qs 9h Qc 10h 6c 9d Js Jc\nCards: 2h 7c 5h 4d 3c 8d Qs 3h 4h 5d 5s 3c 2c\nCards: Kc Jd 2s Ad 7h Jh 6d 4s 4c Jh 8c 3h 2h\nCards: 7d As 10h Jd 5d 8c 7d Qh 5h Joker Ks 2c 10s\nCards: 4h 5c 7c Kd 9c Ac 7s Ad 8d 4d Jc 6s 10d\nCards: Joker 9h 9c 10c Qd Qc 6h 7s Ah 2s 4c Kh 7h\nCards: 5c Ac 3s Kd Kh 6c 9s 8s 3d 6h 5s 2d 8h\nCards: 8s Qh Kc Ah 8h As Qd 2d Ks 4s 3d 6s 3s\nCards: Js 10d\nFirst: seat 0\n1. seat 0: draw; meld 10c-Jc-Qc; meld 10s-Js-Qs; meld 9d-9h-9s; discard 10h\n2. seat 1: draw; discard 3c\n3. seat 2: draw; discard Jd\n4. seat 0: draw; discard 9d\n5. seat 1: draw; discard 4d\n6. seat 2: draw; discard Jh\n7. seat 0: draw; discard Qh\n8. seat 1: draw; discard 10h\n9. seat 2: draw; discard Ad\n10. seat 0: draw; add Ks to 2; add As to 2; discard 6c\n11. seat 1: draw; discard 2c\n12. seat 2: draw; discard 4c\n13. seat 0: draw; discard 6d\n14. seat 1: draw; discard Qs\n15. seat 2: draw; meld 7c-7d-7h; meld Jd-Jh-Joker=J; add Kc to 1; discard 6d\n16. seat 0: draw; discard Kd\n17. seat 1: draw; meld 7c-8c-9c; meld 2h-3h-4h-5h; meld 5c-5d-5h-5s; discard 8d\n18. seat 2: draw; add Ac to 1; discard 8c\n19. seat 0: draw; add 7s to 4; discard 5d\n20. seat 1: draw; discard Ad\n21. seat 2: draw; discard 8d\n22. seat 0: draw; discard 4d\n23. seat 1: draw; add Jc to 5; discard 3c\n24. seat 2: draw; discard 10s\n25. seat 0: draw; discard 10d\n26. seat 1: draw; add Joker=9c to 1; discard 2c\nResult: seat 1 goes out; penalties 4 0 17\n\nChecksum: 9eadcec2456a2816a277fcc4dd496ecf775f30b696dad10f77ee25bb9328b35e\n"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',1,1798176348,'[{"type": "created", "id": "erftny2hsbhkmdg7", "code": null, "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "e8e251f0a301bb053725286d3ff250732e1de0ccb8958c2fd8c6f36ea1a64708"}, {"player": "normal", "name": "normal"}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld"}, "secret": "330c00ade400ac1236e95dcd4989b05eb9412e1e5b037a06eca957f2ecaa53c2", "deals": null, "limit": null, "clock": null}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',2,1798176348,'[{"type": "ready", "seat": 0, "cut": "cut"}, {"type": "dealt", "cuts": ["cut", ""], "pack": "Qd 4c Joker 2s Ac 4h 7s 7c 7d 2s 5d 9c Js 10s 3h As 3s 5h 9d 4h 7h 10h 8s 4c 9s Qh 9h 6d 8c 3h Kh Ac 3c 5s 8h 10s 8s 10c Kc 8d 2d 10d Ks 10c 2h 3d Qc 3d 3s 4s 6c Ks Qd 9d Jd Qs 6d Kc Jd 10d 5c As Kd 7c 8c 6h 2h Qs Jh 7h 10h 6h Kd Ad Ah 4s 8d 5d 5s Jc 6s Jh Qc 5c 2c 7s 2d 9h 6c 9c Jc Kh 9s 2c 3c 5h 4d Qh 7d Js 4d Ah Joker Ad 6s 8h", "first": 0, "out": []}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',3,1798176348,'[{"type": "moved", "seat": 0, "move": "take; meld 7c-7d-7s; meld 9c-9h-Joker=9; discard Ac"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',4,1798176348,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',5,1798176348,'[{"type": "moved", "seat": 1, "move": "discard 3s"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',6,1798176349,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',7,1798176349,'[{"type": "moved", "seat": 0, "move": "discard 2s"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',8,1798176349,'[{"type": "moved", "seat": 1, "move": "draw"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',9,1798176349,'[{"type": "moved", "seat": 1, "move": "discard 3h"}]');
INSERT INTO "entries" VALUES('erftny2hsbhkmdg7',10,1798176349,'[{"type": "moved", "seat": 0, "move": "draw"}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',1,1798176350,'[{"type": "created", "id": "ijspbaohq4ywf275", "code": "R7ZPB3", "kind": "match", "chairs": [{"player": "human", "name": "Ala", "token": "8be3145eb4bb9648519fb22232c83dbaa923e9f54140573f6c377cc8c7fcb65d"}, {"player": "human", "name": null}, {"player": "human", "name": null}], "rules": {"opening": 40, "jokers": 2, "joker_penalty": 15, "kalooki_bonus": 25, "low_ace": false, "take": "any-meld"}, "secret": "3168f468fd0be4a18d17f60e221d54266f370195646e5da4f74e2132914855e4", "deals": null, "limit": null, "clock": null}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',2,1798176350,'[{"type": "seated", "seat": 1, "name": "Bartek", "token": "042d0e4e99e7c071f008abb796d33f39ffd07357663984c7a57ee452d8f47be8"}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',3,1798176350,'[{"type": "seated", "seat": 2, "name": "Celina", "token": "a92d44034b11c96fdc13c56ec21d217c6bddab0dc565cba9ee8b2aaba6f8fecb"}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',4,1798176350,'[{"type": "ready", "seat": 0, "cut": "cut"}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',5,1798176350,'[{"type": "ready", "seat": 1, "cut": "cut"}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',6,1798176350,'[{"type": "ready", "seat": 2, "cut": "cut"}, {"type": "dealt", "cuts": ["cut", "cut", "cut"], "pack": "Ah Joker 10d Kd 8d 10c 7h Js 4c 10d 6d Jh 5h 6d Qh Ks 3h 9s Ad 4d 10h Qc Ac Qs 6s As 8c 4s 9d Qc 2h Ah 10c 8s 3s 8c 2s 2d 5d Kc 2h 3c 6c 5d Ac 7d As Kc 5s Qd Kh Jc 5s 7s Ad Qs 9h 6h 4h Jh Ks Js 8h 3d 5c 4h 2d 4s 8s 3c Qh Kd 9c 7c 3h 3s 4d 5h Jd 6c 8h 7h 2c 9c 10h 6s Jc 8d 2s 9s 2c 3d Kh Joker 6h 7s Qd 7d 10s 9h 9d 5c 10s 4c 7c Jd", "first": 2, "out": []}]');
INSERT INTO "entries" VALUES('ijspbaohq4ywf275',7,1798176350,'[{"type": "voted", "seat": 2, "by": 0}]');
CREATE TABLE reviews (
	table_id VARCHAR(32) NOT NULL, 
	deal INTEGER NOT NULL, 
	touched BIGINT NOT NULL, 
	progress FLOAT NOT NULL, 
	body TEXT, 
	PRIMARY KEY (table_id, deal)
);
INSERT INTO "reviews" VALUES('b4powde5xzkl2upn',1,1798176348,1.0,'{"opening": {"luck": [83.18, 32.04, -2.66], "outlook": [46.2, -6.7, -39.6]}, "turns": [{"seat": 2, "played": "draw; discard Qs", "best": "draw; discard Qs", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": -2.81, "outlook": [44.9, -6.9, -38.0]}, {"seat": 0, "played": "draw; discard Kh", "best": "draw; discard 3s", "cost": 3.69, "noise": 0.31, "mistake": true, "missed_win": false, "luck": -9.37, "outlook": [44.7, -7.3, -37.5]}, {"seat": 1, "played": "take; meld Kc-Kh-Joker=K; meld Ac-Ad-Ah-As; discard 2s", "best": "draw", "cost": 17.55, "noise": 0.72, "mistake": true, "missed_win": false, "luck": 0.0, "outlook": [34.2, -5.2, -29.1]}, {"seat": 2, "played": "draw; discard 5d", "best": "draw; discard 5d", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": -1.51, "outlook": [33.0, -6.7, -26.3]}, {"seat": 0, "played": "draw; discard Kd", "best": "draw; discard 3s", "cost": 21.47, "noise": 1.63, "mistake": true, "missed_win": false, "luck": 11.08, "outlook": [33.1, -7.1, -26.0]}, {"seat": 1, "played": "draw; discard 9c", "best": "draw; discard Qd", "cost": 0.1, "noise": 0.12, "mistake": false, "missed_win": false, "luck": -3.05, "outlook": [32.9, -6.6, -26.3]}, {"seat": 2, "played": "draw; meld 10d-Jd-Qd; meld Qc-Qh-Qs; add Ks to 1; discard 5s", "best": "draw; meld 10d-Jd-Qd; meld Qc-Qh-Qs; add Ks to 1; discard Jc", "cost": 0.5, "noise": 0.3, "mistake": false, "missed_win": false, "luck": 10.05, "outlook": [15.4, -7.5, -7.9]}, {"seat": 0, "played": "take; meld 3s-Joker=4s-5s; meld 8s-9s-10s; meld 2c-2d-2s; meld 9c-9d-9h; discard 8c", "best": "draw", "cost": 19.6, "noise": 2.28, "mistake": true, "missed_win": false, "luck": 0.0, "outlook": [16.9, -6.8, -10.0]}, {"seat": 1, "played": "take; meld 6c-7c-8c; add Qd to 4; add 6s to 5; discard 5h", "best": "take; meld 6c-7c-8c; add Qd to 4; add 6s to 5; discard 5h", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": 0.0, "outlook": [10.0, 9.6, -19.7]}, {"seat": 2, "played": "take; meld 5d-5h-5s; discard Jc", "best": "take; meld 5d-5h-5s; discard Jc", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": 0.0, "outlook": [3.9, 3.7, -7.5]}, {"seat": 0, "played": "draw; discard 4d", "best": "draw; discard 4d", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": -1.78, "outlook": [3.9, 3.6, -7.5]}, {"seat": 1, "played": "draw; discard 4d", "best": "draw; discard 6c", "cost": 0.68, "noise": 0.08, "mistake": false, "missed_win": false, "luck": -2.06, "outlook": [4.0, 3.3, -7.3]}, {"seat": 2, "played": "draw; discard 7c", "best": "draw; discard 10s", "cost": 1.42, "noise": 0.28, "mistake": false, "missed_win": false, "luck": -2.19, "outlook": [4.4, 3.7, -8.1]}, {"seat": 0, "played": "draw; discard 10h", "best": "draw; discard 10h", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": -2.13, "outlook": [4.4, 3.7, -8.1]}, {"seat": 1, "played": "draw; discard 6c", "best": "draw; discard 6c", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": -2.05, "outlook": [4.2, 3.8, -8.0]}, {"seat": 2, "played": "draw; add 5c to 9; discard 3d", "best": "draw; add 5c to 9; discard 10s", "cost": 3.12, "noise": 0.34, "mistake": true, "missed_win": false, "luck": 3.2, "outlook": [2.9, 2.3, -5.2]}, {"seat": 0, "played": "draw; discard 4h", "best": "draw; discard Ad", "cost": 1.39, "noise": 0.07, "mistake": false, "missed_win": false, "luck": -1.92, "outlook": [2.0, 2.8, -4.8]}, {"seat": 1, "played": "draw; add 9d to 3; discard 6s", "best": "draw; add 9d to 3; discard 6s", "cost": 0.0, "noise": 0.0, "mistake": false, "missed_win": false, "luck": 4.44, "outlook": [-4.5, 12.0, -7.5]}]}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(12), 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('b4powde5xzkl2upn','HWH27Z');
INSERT INTO "tables" VALUES('srfeaqmhkux3kg2b',NULL);
INSERT INTO "tables" VALUES('gu7g23tjbxkcr6yi',NULL);
INSERT INTO "tables" VALUES('maetl2f6wbkhmwuq',NULL);
INSERT INTO "tables" VALUES('erftny2hsbhkmdg7',NULL);
INSERT INTO "tables" VALUES('ijspbaohq4ywf275','R7ZPB3');
COMMIT;
