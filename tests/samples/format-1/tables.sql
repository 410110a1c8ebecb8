BEGIN TRANSACTION;
CREATE TABLE log (
    code TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER,
    time REAL, by_app INTEGER, moves TEXT,
    PRIMARY KEY (code, number)
);
INSERT INTO "log" VALUES('BCDFG',0,1.79873400850222325319e+09,0,'[]');
INSERT INTO "log" VALUES('BCDFG',1,1.79873400892183136936e+09,0,'[{"by":"Ana","do":"setup_launch","likes":2,"losers":2}]');
INSERT INTO "log" VALUES('BCDFG',2,1.79873400901638317108e+09,0,'[{"by":"Ben","do":"setup_launch","likes":2,"losers":2}]');
INSERT INTO "log" VALUES('BCDFG',3,1.79873400905499935152e+09,0,'[{"by":"Cho","do":"setup_launch","likes":2,"losers":2}]');
INSERT INTO "log" VALUES('BCDFG',4,1.79873400907422161107e+09,1,'[{"do":"first_troll","target":"Ana"}]');
INSERT INTO "log" VALUES('BCDFG',5,1.79873400907961726192e+09,1,'[{"by":"Ana","do":"draw","count":2}]');
INSERT INTO "log" VALUES('BCDFG',6,1.79873400908002233503e+09,1,'[{"by":"Ben","do":"draw","count":1}]');
INSERT INTO "log" VALUES('BCDFG',7,1.79873400908035969729e+09,1,'[{"by":"Cho","do":"draw","count":1}]');
INSERT INTO "log" VALUES('BCDFG',8,1.79873400908067440986e+09,1,'[{"by":"Ana","do":"next_phase","to":"discussion"}]');
INSERT INTO "log" VALUES('BCDFG',9,1.79873400918196845051e+09,0,'[{"by":"Ana","do":"challenge","likes":1,"target":"Ben"}]');
INSERT INTO "log" VALUES('BCDFG',10,1.79873400925075650215e+09,0,'[{"by":"Ana","do":"launch","likes":1}]');
INSERT INTO "log" VALUES('BCDFG',11,1.79873400931630086896e+09,0,'[{"by":"Ben","do":"launch","likes":1}]');
INSERT INTO "log" VALUES('BCDFG',12,1.79873400938139796261e+09,0,'[{"by":"Ana","do":"whats_up"}]');
INSERT INTO "log" VALUES('BCDFG',13,1.79873400944319272037e+09,0,'[{"by":"Ben","do":"nothin"}]');
INSERT INTO "log" VALUES('BCDFG',14,1.79873400960039424899e+09,0,'[{"by":"Ana","do":"next_phase","to":"new_friends"}]');
INSERT INTO "log" VALUES('BCDFG',15,1.79873400963075733187e+09,1,'[{"by":"Ana","do":"buy"}]');
INSERT INTO "log" VALUES('BCDFG',16,1.79873400963125205042e+09,1,'[{"by":"Ana","do":"next_phase","to":"help"}]');
INSERT INTO "log" VALUES('BCDFG',17,1.79873400963155150415e+09,1,'[{"by":"Ana","do":"next_phase","to":"keyboard"}]');
INSERT INTO "log" VALUES('BCDFG',18,1.79873400963182234757e+09,1,'[{"by":"Ana","do":"pass_keyboard","target":"Ben"}]');
INSERT INTO "log" VALUES('BCDFG',19,1.79873400963212895387e+09,1,'[{"by":"Ben","do":"draw","count":1}]');
INSERT INTO "log" VALUES('BCDFG',20,1.79873400963237500185e+09,1,'[{"by":"Cho","do":"draw","count":1}]');
INSERT INTO "log" VALUES('BCDFG',21,1.79873400963259601594e+09,1,'[{"by":"Ana","do":"draw","count":0}]');
INSERT INTO "log" VALUES('BCDFG',22,1.79873400963287138941e+09,1,'[{"by":"Ben","do":"next_phase","to":"discussion"}]');
CREATE TABLE parts (
    code TEXT REFERENCES tables ON DELETE CASCADE, name TEXT, json TEXT,
    PRIMARY KEY (code, name)
);
INSERT INTO "parts" VALUES('BCDFG','terms','{"house": {"format": 1, "game": "like", "options": {"friend_cost": 2}}, "packs": [], "dealt": false, "host": "Ana"}');
INSERT INTO "parts" VALUES('BCDFG','roster','{"host":"phone 0","players":[{"name":"Ana","played_by":"phone 0","roles":[],"card":""},{"name":"Ben","played_by":"phone 1","roles":[],"card":""},{"name":"Cho","played_by":"phone 2","roles":[],"card":""}],"waiting":{},"removed":[],"uncoached":[]}');
INSERT INTO "parts" VALUES('BCDFG','setup','{"format":1,"game":"like","players":["Ana","Ben","Cho"],"house_rules":{"starting_fans":4,"hand_limit":4,"friend_cost":2,"friends_to_end":4,"countdown_seconds":10,"timer_minutes":null,"ties_go_to":"troll","who_may_buy":"launchers","agreements":true,"troll_draw":"up_to_limit","hand_limit_applies":"always","all_in_may_recruit":true,"short_pool":"alliance_order","alliance_priority":"dead_heats","yield_by":"whole_side","broken_countdown":"spent","buy_past_goal":true,"end_check":"after_all_buy","timer_only":false,"late_arrival":"next_round"},"packs":[],"deal":false,"seed":"1","given":{"phase":"setup"}}');
INSERT INTO "parts" VALUES('BCDFG','standing','{"format":2,"game":{"expect":{"phase":"discussion","state":"discussion","round":2,"troll":"Ben","tagged":null,"fans":{"Ana":1,"Ben":1,"Cho":2},"friends":{"Ana":1,"Ben":0,"Cho":0},"hands":{"Ana":4,"Ben":4,"Cho":4},"profiles":{"Ana":"Profile","Ben":"Profile","Cho":"Profile"},"second_profiles":{"Ana":null,"Ben":null,"Cho":null},"keyboard":{"likes":0,"losers":0},"tag_wall":{"likes":0,"losers":0},"rewards":{"Ana":0,"Ben":0,"Cho":0},"countdown":null,"must_answer":[],"launched":[],"discussion_winner":null,"deck":69,"history":0,"last_round":false,"winners":[],"counters":{}}},"taps":[],"at":22,"id":"81cd293bd3e0480da6a0aacc11a04ef6","shared":true,"talk":{}}');
CREATE TABLE tables (code TEXT PRIMARY KEY, version INTEGER, changed REAL);
INSERT INTO "tables" VALUES('BCDFG',16,1.79873400963360452649e+09);
COMMIT;
PRAGMA user_version = 1;
