BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE answers (
	"key" TEXT NOT NULL,
	used_at DOUBLE NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "answers" VALUES('e3f635b44961c5c01bdd034a69e8d1beafc95cd453a2ee00df325f52414fd380',1772323200.0,'{"date":"2026-03-01","cargo":"2c 1h 3 5b 1 3 5h 4 2","captain":"climber","best":26}');
CREATE TABLE entries (
	table_id TEXT NOT NULL,
	version INTEGER NOT NULL,
	kind TEXT NOT NULL,
	at DOUBLE NOT NULL,
	seat INTEGER,
	action TEXT NOT NULL,
	salt TEXT,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',1,'join',1772323200.0,1,'{"holder": "21bb80ac6bd346ac3314a6bd250e4344e6c53a74df181b715dab00f41ede6b52", "name": "\u3046\u307f", "piece": null}',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',2,'move',1772323200.0,0,'3',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',3,'away',1772323380.0,1,'',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',4,'stand_in',1772323380.0,1,'',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',5,'move',1772323380.0,1,'2+8','065bfc7c0c34f0cdac8c93552c227193');
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',6,'move',1772323380.0,1,'-','f95f441e975c35ae2cec771b2c34534e');
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',7,'back',1772323380.0,1,'',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',8,'move',1772323380.0,0,'5',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',9,'move',1772323380.0,0,'6',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',10,'move',1772323380.0,1,'4',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',11,'move',1772323380.0,0,'8',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',12,'move',1772323380.0,1,'7',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',13,'move',1772323380.0,0,'9',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',14,'move',1772323380.0,1,'9',NULL);
INSERT INTO "entries" VALUES('7qtc3bshsnrmpiiy7gck',15,'rematch',1772323380.0,NULL,'i3r6kov7g4obko37abbd',NULL);
INSERT INTO "entries" VALUES('bwpqaqypwukd2utcjvke',1,'move',1772323200.0,1,'1','c8782df9eaa89d499fbbbd2a31ff0cfb');
INSERT INTO "entries" VALUES('bwpqaqypwukd2utcjvke',2,'move',1772323200.0,0,'5',NULL);
INSERT INTO "entries" VALUES('bwpqaqypwukd2utcjvke',3,'move',1772323200.0,1,'2','c1bd274e193ba4e7209b7628474ca520');
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',1,'move',1772323200.0,1,'1,3=4 1,5=7 1,6=4+8 1,8=9 1,9=2 3,5=7 3,6=4+8 3,8=9 3,9=4 5,6=4+8 5,8=8 5,9=7 6,8=4+8 6,9=4+8 8,9=1','13b285c05be638d141f32e5ac8efc3fa');
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',2,'move',1772323200.0,0,'8+9',NULL);
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',3,'move',1772323200.0,NULL,'8,9',NULL);
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',4,'move',1772323200.0,1,'2','2541ebf0795a1b73334efe909a486281');
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',5,'move',1772323200.0,0,'-',NULL);
INSERT INTO "entries" VALUES('dvagg7lxvy75e7736tj4',6,'move',1772323200.0,1,'7','70824f0532281bc6e6e7274ff1befa58');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',1,'join',1772323380.0,1,'{"holder": "e94a81dbaac0e2fceb1f55f55965b7ad821739b3ef0f2aa48836be5f3e9cc78e", "name": null, "piece": "fox"}',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',2,'start',1772323380.0,NULL,'close',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',3,'move',1772323380.0,0,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',4,'move',1772323380.0,NULL,'6',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',5,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',6,'move',1772323380.0,NULL,'5',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',7,'move',1772323380.0,2,'roll','d0edfdb3ba911f6177d813eef666be27');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',8,'move',1772323380.0,NULL,'6',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',9,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',10,'move',1772323380.0,NULL,'2',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',11,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',12,'move',1772323380.0,NULL,'3',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',13,'move',1772323380.0,2,'roll','d47d9dc5edb3b6a8a616dbe1448d88ab');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',14,'move',1772323380.0,NULL,'2',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',15,'move',1772323380.0,2,'high','871a20b74f05e75cc021f48c988779b1');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',16,'move',1772323380.0,1,'fold',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',17,'move',1772323380.0,0,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',18,'move',1772323380.0,NULL,'5',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',19,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',20,'move',1772323380.0,NULL,'1',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',21,'move',1772323380.0,2,'roll','6770191f3ac7900fd07ee409dc89e678');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',22,'move',1772323380.0,NULL,'2',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',23,'move',1772323380.0,2,'roll','2481bdd86b3a76e7f9d34043011c7e9b');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',24,'move',1772323380.0,NULL,'6',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',25,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',26,'move',1772323380.0,NULL,'4',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',27,'move',1772323380.0,1,'high',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',28,'move',1772323380.0,2,'stay','6332db5bbefe1beb9b06e0e31a78c06a');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',29,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',30,'move',1772323380.0,NULL,'4',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',31,'move',1772323380.0,2,'roll','30769b70242bba8518908a0215efb1d5');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',32,'move',1772323380.0,NULL,'2',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',33,'move',1772323380.0,0,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',34,'move',1772323380.0,NULL,'4',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',35,'move',1772323380.0,1,'roll',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',36,'move',1772323380.0,NULL,'6',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',37,'move',1772323380.0,2,'roll','5057e54cdcf16477b33f7740010c58df');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',38,'move',1772323380.0,NULL,'5',NULL);
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',39,'move',1772323380.0,2,'roll','7aa7a153689503b49922f3c2493fdfcb');
INSERT INTO "entries" VALUES('gliwl42r4htitwmcmwb2',40,'move',1772323380.0,NULL,'5',NULL);
INSERT INTO "entries" VALUES('lzuniqget3w3kcwjfatq',1,'move',1772323200.0,1,'7','9ec188a0f9d4fa37d0a773778707597d');
INSERT INTO "entries" VALUES('lzuniqget3w3kcwjfatq',2,'move',1772323200.0,NULL,'1,7',NULL);
CREATE TABLE signs (
	table_id TEXT NOT NULL,
	seat INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE stock (
	"key" TEXT NOT NULL,
	game TEXT NOT NULL,
	options JSON NOT NULL,
	uses INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY ("key")
);
CREATE TABLE tables (
	id TEXT NOT NULL,
	game TEXT NOT NULL,
	options JSON NOT NULL,
	seats JSON NOT NULL,
	series JSON NOT NULL,
	at DOUBLE NOT NULL,
	format INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('dvagg7lxvy75e7736tj4','bell','{"record": "2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 2:5", "practice": true, "daily": null}','[{"player": "you", "holder": "adcf349f829f8eba3a8120712a3aa1b9ad91a3c0b22352cf1f802fe99bb3e0ba", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "cpu:normal", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 0], "draws": 0}',1772323200.0,1);
INSERT INTO "tables" VALUES('lzuniqget3w3kcwjfatq','bell','{"record": "2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 9:5", "practice": true, "daily": null}','[{"player": "you", "holder": "4df29e5c36b86900db3279e4b674b228a0bc71159119878a3ed5bc57a86a9bbb", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "cpu:easy", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 0], "draws": 0}',1772323200.0,1);
INSERT INTO "tables" VALUES('bwpqaqypwukd2utcjvke','bell','{"record": "2c 1h 3 5b 1 3 5h 4 2", "practice": false, "daily": {"date": "2026-03-01", "captain": "climber", "best": 26, "captain_seat": 1, "on_its_day": true}}','[{"player": "you", "holder": "7bf0e9df711597910f43562ec528c0760e79fc843bc1d925f684e42dea1cb2b5", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "captain", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 0], "draws": 0}',1772323200.0,1);
INSERT INTO "tables" VALUES('7qtc3bshsnrmpiiy7gck','bell','{"record": "2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 2:5 1:1", "practice": true, "daily": null}','[{"player": "you", "holder": "7fdc912e8e8f06fb4ed56fb2efb666ab58be0ad6c6368f43121fb93215229ae5", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "open", "holder": null, "name": null, "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 0], "draws": 0}',1772323200.0,1);
INSERT INTO "tables" VALUES('i3r6kov7g4obko37abbd','bell','{"record": "4 5 3h 1m 2 1m 3b 4 4", "practice": false, "daily": null}','[{"player": "you", "holder": "7fdc912e8e8f06fb4ed56fb2efb666ab58be0ad6c6368f43121fb93215229ae5", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "you", "holder": "21bb80ac6bd346ac3314a6bd250e4344e6c53a74df181b715dab00f41ede6b52", "name": "\u3046\u307f", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 1], "draws": 0}',1772323380.0,1);
INSERT INTO "tables" VALUES('gliwl42r4htitwmcmwb2','million','{"rates": [10000, 100000], "later_laps": "double", "rate_lap": "mover", "fold_pays": "nobody", "start": 100, "goal": 1000000, "penalty": 500000}','[{"player": "you", "holder": "e3f442ea326436af0ff4436137a5f0562805c6a89bc2ef0fce140ca5f09afa24", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0}, {"player": "open", "holder": null, "name": null, "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0}, {"player": "open", "holder": null, "name": null, "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0}, {"player": "cpu:hard", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0}]','{"wins": [0, 0, 0, 0], "draws": 0}',1772323380.0,1);
CREATE INDEX ix_tables_at ON tables (at);
CREATE INDEX ix_answers_used_at ON answers (used_at);
COMMIT;
