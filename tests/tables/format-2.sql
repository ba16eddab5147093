BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE answers (
	"key" TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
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
INSERT INTO "entries" VALUES('76norliecuezf5lp626d',1,'time_up',1798416040.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('76norliecuezf5lp626d',2,'move',1798416040.0,0,'9','e19823af1c0d82d344ce4e4cafd00f57');
INSERT INTO "entries" VALUES('76norliecuezf5lp626d',3,'move',1798416040.0,1,'5','6d7b1480f03400301e1b9e123a16fb07');
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',1,'move',1798416000.0,1,'4',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',2,'move',1798416000.0,0,'6',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',3,'move',1798416000.0,1,'1+5',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',4,'move',1798416000.0,NULL,'5,8',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',5,'move',1798416000.0,0,'4+7',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',6,'move',1798416000.0,0,'-',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',7,'move',1798416000.0,1,'-',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',8,'move',1798416000.0,1,'8',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',9,'move',1798416000.0,0,'5',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',10,'move',1798416000.0,0,'9',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',11,'move',1798416000.0,1,'6',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',12,'move',1798416000.0,1,'2',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',13,'move',1798416000.0,0,'1',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',14,'move',1798416000.0,0,'3',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',15,'move',1798416000.0,1,'7',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',16,'move',1798416000.0,0,'8',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',17,'move',1798416000.0,NULL,'2,8',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',18,'move',1798416000.0,1,'9',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',19,'move',1798416000.0,1,'3',NULL);
INSERT INTO "entries" VALUES('b3j6ualqjmbjxkrsjubn',20,'move',1798416000.0,0,'2',NULL);
INSERT INTO "entries" VALUES('jkpgvhwuz7w2leuslz3v',1,'time_up',1798416040.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('jkpgvhwuz7w2leuslz3v',2,'move',1798416040.0,0,'6','c311c6d760a49353e356495ee4ec02e9');
INSERT INTO "entries" VALUES('jkpgvhwuz7w2leuslz3v',3,'move',1798416040.0,1,'3','aa651962552b14a98f396af43b829bba');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',1,'play_out',1798416000.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',2,'move',1798416000.0,0,'4+6','f036a1d27a7331ded78a30d73d267775');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',3,'move',1798416000.0,1,'8','1daca0e17d3c56c55530e75176a974db');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',4,'move',1798416000.0,0,'-','fd25d00fb4a6b8262b0b3f9b8b58da76');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',5,'move',1798416000.0,1,'1','1f231e997e216eee9055b2977928ba7c');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',6,'move',1798416000.0,0,'5','b8ca268b73faa7a8b5e2eb9b70646231');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',7,'move',1798416000.0,1,'3+5','d4eeb55e1839cccecab752d77d663163');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',8,'move',1798416000.0,0,'1','436ea7e39ee26cda9115aea201c1f587');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',9,'move',1798416000.0,1,'-','ea1f08d39f23e176baeb0815fe89ffeb');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',10,'move',1798416000.0,0,'8','83007c6f549041a63ec08da4d199b06a');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',11,'move',1798416000.0,1,'9','550f5154e3ed88579203e2563d0b83d9');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',12,'move',1798416000.0,0,'2','81ea31a97a51c627e630cf661e734189');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',13,'move',1798416000.0,1,'2','e99cf50d6d6186b62cf1e42b3b6f8b45');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',14,'move',1798416000.0,0,'9','6d2512e22f00a3885ed46a82f5807184');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',15,'move',1798416000.0,1,'7','8a3599f0e7eb783ccb4e419a2b13b662');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',16,'move',1798416000.0,0,'3','ce02363036ee42169e3d5a46ccf0419a');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',17,'move',1798416000.0,1,'4','bd8ef918d42da0a8acef997a07deaf37');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',18,'move',1798416000.0,0,'7','d62852adcb67461ee7c7e818fa2d5aef');
INSERT INTO "entries" VALUES('m7u3th6dft7emobcrr7x',19,'move',1798416000.0,1,'6','e2643ea66fa9945d5afe4cdc50e5a41d');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',1,'move',1798416000.0,1,'3','7cf4b65a0e33644b8e9eadf5087aef1b');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',2,'move',1798416000.0,0,'6',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',3,'move',1798416000.0,1,'5','eab4987380f6163f85377519d5090dc6');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',4,'move',1798416000.0,NULL,'2,5',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',5,'move',1798416000.0,0,'3+7',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',6,'move',1798416000.0,1,'1','7bdf0b796e714ab75d7da4ff56987788');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',7,'move',1798416000.0,0,'-',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',8,'move',1798416000.0,1,'8','1c783bc4097ad06239151de07fc368a8');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',9,'move',1798416000.0,0,'9',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',10,'move',1798416000.0,1,'7','bc5197b4271056c2b71de7cfe0b955de');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',11,'move',1798416000.0,0,'4',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',12,'move',1798416000.0,1,'2','a894b5e5b8f52dbdd7fc9bafe091f0f7');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',13,'move',1798416000.0,0,'5',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',14,'move',1798416000.0,1,'9','5d3ba164a298f81a524371feeb18ad9a');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',15,'move',1798416000.0,0,'8',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',16,'move',1798416000.0,1,'1,2=4','276ce574c5dc296871e0aed5521a3bb4');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',17,'move',1798416000.0,0,'1',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',18,'move',1798416000.0,NULL,'1,2',NULL);
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',19,'move',1798416000.0,1,'6','1e16fc233a196b146df9a959ae8934b3');
INSERT INTO "entries" VALUES('powm5ngpbfggtsx6q63b',20,'move',1798416000.0,0,'2',NULL);
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',1,'move',1798416000.0,0,'6','94a60dbd94060ec1dd0611ac69971c83');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',2,'play_out',1798416000.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',3,'move',1798416000.0,1,'4+6','b1bef0d24d7a2e209dec1dd8c49f2ed8');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',4,'move',1798416000.0,0,'1','fcba84bdbcf7e6c5155f1e90e5e752af');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',5,'move',1798416000.0,1,'-','dc86ecf224eabbed5475796b63bc38cc');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',6,'move',1798416000.0,0,'7','643f80d7576ff09b2c71a2ac94e8d96f');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',7,'move',1798416000.0,1,'9','9534e6469a8b49484563450da5be5e05');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',8,'move',1798416000.0,0,'8','d9e8602c8cd8e56b4099b3c37167fa0f');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',9,'move',1798416000.0,1,'1','7a87938587d7c6a1c536aed1f1e00ecf');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',10,'move',1798416000.0,0,'4+5','8cafbef7c286b4ff965a9f8e396d998f');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',11,'move',1798416000.0,1,'5','1bb803935c3d535daaad5e3f271efb0a');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',12,'move',1798416000.0,0,'-','3f4b96bd80aedd13c1f7afdedf8c15bc');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',13,'move',1798416000.0,1,'2','629227c6e6bda838c088475a512fa6ab');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',14,'move',1798416000.0,0,'9','0fe931fadf232dc7f6a76d25afcfb171');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',15,'move',1798416000.0,1,'7','abd9bcb6a62d7abe07da73dc3f40a713');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',16,'move',1798416000.0,0,'3','3400ad99ca953326b1957e088e01da4a');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',17,'move',1798416000.0,1,'8','94545dfbff883e46615a707583820b53');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',18,'move',1798416000.0,0,'2','37ff425623aeca5f0a27e90f7aa27445');
INSERT INTO "entries" VALUES('t3snslv6ss3ctcckvpge',19,'move',1798416000.0,1,'3','25f663e7436cec1d3c3481d6afabdfd3');
INSERT INTO "entries" VALUES('tvweewjxsjnngsohm4nk',1,'move',1798416000.0,0,'9',NULL);
INSERT INTO "entries" VALUES('tvweewjxsjnngsohm4nk',2,'move',1798416000.0,1,'1',NULL);
INSERT INTO "entries" VALUES('tvweewjxsjnngsohm4nk',3,'resign',1798416000.0,0,'',NULL);
INSERT INTO "entries" VALUES('ukgj3ab5qcm22mho7shu',1,'join',1798416040.0,1,'{"holder": "a48c2f1aa459ee7e7056d7546fe837e52d581e483471980d4e8d312b60281bf9", "name": null, "piece": null}',NULL);
INSERT INTO "entries" VALUES('ukgj3ab5qcm22mho7shu',2,'move',1798416040.0,0,'1',NULL);
INSERT INTO "entries" VALUES('ukgj3ab5qcm22mho7shu',3,'move',1798416040.0,1,'1',NULL);
INSERT INTO "entries" VALUES('ukgj3ab5qcm22mho7shu',4,'resign',1798416040.0,1,'',NULL);
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',1,'play_out',1798416000.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',2,'move',1798416000.0,0,'3','ffb20873e7119f1690ea0b404d75ec26');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',3,'move',1798416000.0,1,'8','a09b8ac031041237dbfa0b315fe4e4d1');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',4,'move',1798416000.0,0,'4','c7da605b0aaadc6db065121a7b2b9665');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',5,'move',1798416000.0,1,'5','cc3d8467dcd8aff5e848b85c989ad5fe');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',6,'move',1798416000.0,0,'6+7','13fcdcb52d88ffac9301a9bf81313f97');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',7,'move',1798416000.0,1,'4','6a2e85a361a12d03d51b2d90c150a082');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',8,'move',1798416000.0,0,'-','53433c45294efd14887baf5786dc2b00');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',9,'move',1798416000.0,1,'1','50c0c2fbeb8a6f329f2d25f6df4b59d9');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',10,'move',1798416000.0,0,'2','d94b8316c5c95df3608f6858aabff11c');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',11,'move',1798416000.0,1,'6','ceb062843f9ec5328a2542960fed5eb3');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',12,'move',1798416000.0,0,'1','5aa3326d1cc203b8ab68a02d2a79f80c');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',13,'move',1798416000.0,1,'3','9a6787a357a0965ea34c6f3d5b74c324');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',14,'move',1798416000.0,0,'8','a410f545425b344e7751dd50b68176c6');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',15,'move',1798416000.0,1,'2+9','7373333ab317ccbf5c3c8e07697747f0');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',16,'move',1798416000.0,0,'5','ebd4ccb444bc358c02a4c2b0454bf261');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',17,'move',1798416000.0,1,'-','37731fbd47409d61b8805e4c342953b9');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',18,'move',1798416000.0,0,'9','b8d2842d106db270be21c3743c8e67c4');
INSERT INTO "entries" VALUES('xxw472p3j5ukmvgvfvzb',19,'move',1798416000.0,1,'7','e38ad201532853301620c39ed07b01c7');
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',1,'move',1798416000.0,0,'4','9653876bbbf635c2e903dd4133a32b82');
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',2,'move',1798416000.0,1,'1',NULL);
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',3,'move',1798416000.0,0,'2,3=5 2,4=5 2,5=6 2,6=1 2,7=3 2,8=3 2,9=3 3,4=5 3,5=6 3,6=1 3,7=5 3,8=5 3,9=5 4,5=6 4,6=2 4,7=5 4,8=5 4,9=5 5,6=1 5,7=6 5,8=3 5,9=6 6,7=1 6,8=1 6,9=7 7,8=1 7,9=1 8,9=1','8f4e205e4d6b2713fc7337d2449d0f76');
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',4,'time_up',1798416040.0,NULL,'',NULL);
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',5,'move',1798416040.0,1,'6','c3b33ba94518d50956b99d19707f8739');
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',6,'move',1798416040.0,NULL,'4,6',NULL);
INSERT INTO "entries" VALUES('zvgq5es7ucmr6a7id5r2',7,'move',1798416040.0,0,'7','d35f775d00bb5f4a8e513a485baf02c0');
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
	format INTEGER NOT NULL, tournament JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('m7u3th6dft7emobcrr7x','bell','{"record": "5 1b 4h 2 4b 1 5 2h 4", "practice": false, "daily": null}','[{"player": "you", "holder": "6d9ef203e8bf3874dc050206baae587de3ad9002c5df80d150e5fc7521fadc21", "name": "\u3042\u304d", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "f046470db47fba0238047572abe4b87b34992e65ff1d6fea2f1e02de9c4d911c", "name": "Ben", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 1, "number": 2, "clock": 15}');
INSERT INTO "tables" VALUES('t3snslv6ss3ctcckvpge','bell','{"record": "5 1b 4h 2 4b 1 5 2h 4", "practice": false, "daily": null}','[{"player": "cpu:normal", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "50c970a4d229b67b1dbd18cf4828a5f2a9da90910f6663f09b9d025ca35f2e5b", "name": "Cho", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 1, "number": 1, "clock": 15}');
INSERT INTO "tables" VALUES('xxw472p3j5ukmvgvfvzb','bell','{"record": "5 1b 4h 2 4b 1 5 2h 4", "practice": false, "daily": null}','[{"player": "you", "holder": "e28ccb3fa2533336bda844e61101e372be7b047ff1d9d414c17b1ed390032fe8", "name": "CPU", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "e534179f9013fd5164c4eaa128bd2b211678ecb54cf7f4c574e3c4aa0a85eead", "name": "Dai", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 1, "number": 3, "clock": 15}');
INSERT INTO "tables" VALUES('b3j6ualqjmbjxkrsjubn','bell','{"record": "2m 2c 5 5b 2 1 5m 3 1", "practice": false, "daily": null}','[{"player": "you", "holder": "50c970a4d229b67b1dbd18cf4828a5f2a9da90910f6663f09b9d025ca35f2e5b", "name": "Cho", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "f046470db47fba0238047572abe4b87b34992e65ff1d6fea2f1e02de9c4d911c", "name": "Ben", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 2, "number": 2, "clock": 15}');
INSERT INTO "tables" VALUES('powm5ngpbfggtsx6q63b','bell','{"record": "2m 2c 5 5b 2 1 5m 3 1", "practice": false, "daily": null}','[{"player": "you", "holder": "e28ccb3fa2533336bda844e61101e372be7b047ff1d9d414c17b1ed390032fe8", "name": "CPU", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "cpu:normal", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 2, "number": 3, "clock": 15}');
INSERT INTO "tables" VALUES('tvweewjxsjnngsohm4nk','bell','{"record": "2m 2c 5 5b 2 1 5m 3 1", "practice": false, "daily": null}','[{"player": "you", "holder": "6d9ef203e8bf3874dc050206baae587de3ad9002c5df80d150e5fc7521fadc21", "name": "\u3042\u304d", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "e534179f9013fd5164c4eaa128bd2b211678ecb54cf7f4c574e3c4aa0a85eead", "name": "Dai", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 2, "number": 1, "clock": 15}');
INSERT INTO "tables" VALUES('76norliecuezf5lp626d','bell','{"record": "3m 1b 3 5h 2 5 4 1c 2", "practice": false, "daily": null}','[{"player": "you", "holder": "f046470db47fba0238047572abe4b87b34992e65ff1d6fea2f1e02de9c4d911c", "name": "Benji", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "e534179f9013fd5164c4eaa128bd2b211678ecb54cf7f4c574e3c4aa0a85eead", "name": "Dai", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 3, "number": 1, "clock": 15}');
INSERT INTO "tables" VALUES('jkpgvhwuz7w2leuslz3v','bell','{"record": "3m 1b 3 5h 2 5 4 1c 2", "practice": false, "daily": null}','[{"player": "you", "holder": "50c970a4d229b67b1dbd18cf4828a5f2a9da90910f6663f09b9d025ca35f2e5b", "name": "Cho", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "e28ccb3fa2533336bda844e61101e372be7b047ff1d9d414c17b1ed390032fe8", "name": "CPU", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 3, "number": 3, "clock": 15}');
INSERT INTO "tables" VALUES('zvgq5es7ucmr6a7id5r2','bell','{"record": "3m 1b 3 5h 2 5 4 1c 2", "practice": false, "daily": null}','[{"player": "cpu:normal", "holder": null, "name": null, "piece": null, "host": false, "invited": false, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "you", "holder": "6d9ef203e8bf3874dc050206baae587de3ad9002c5df80d150e5fc7521fadc21", "name": "\u3042\u304d", "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416000.0,1,'{"id": "4oub6cdpo3qi5gab23ts", "round": 3, "number": 2, "clock": 15}');
INSERT INTO "tables" VALUES('ukgj3ab5qcm22mho7shu','bell','{"record": "2c 4 3m 5 1h 3 4b 2 5", "practice": false, "daily": null}','[{"player": "you", "holder": "b06bf031438a1e6e0ea9cf48809c557293b9c6eece33b4d15529b8b63c13019f", "name": null, "piece": null, "host": true, "invited": false, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}, {"player": "open", "holder": null, "name": null, "piece": null, "host": false, "invited": true, "away": false, "stand_in": false, "stood_in": 0, "overdue": false, "played_out": false, "cpu_moves": 0, "cpu_last": false, "resigned": false, "expected": false, "declined": false}]','{"wins": [0, 0], "draws": 0}',1798416040.0,1,NULL);
CREATE TABLE tournament_entries (
	tournament_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	facts JSON NOT NULL, 
	PRIMARY KEY (tournament_id, version), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',1,'join',1798416000.0,'{"name": "\u3042\u304d", "holder": "6d9ef203e8bf3874dc050206baae587de3ad9002c5df80d150e5fc7521fadc21"}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',2,'join',1798416000.0,'{"name": "Ben", "holder": "f046470db47fba0238047572abe4b87b34992e65ff1d6fea2f1e02de9c4d911c"}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',3,'join',1798416000.0,'{"name": "Cho", "holder": "50c970a4d229b67b1dbd18cf4828a5f2a9da90910f6663f09b9d025ca35f2e5b"}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',4,'join',1798416000.0,'{"name": "Dai", "holder": "e534179f9013fd5164c4eaa128bd2b211678ecb54cf7f4c574e3c4aa0a85eead"}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',5,'join',1798416000.0,'{"name": "CPU", "holder": "e28ccb3fa2533336bda844e61101e372be7b047ff1d9d414c17b1ed390032fe8"}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',6,'round',1798416000.0,'{"options": {"record": "5 1b 4h 2 4b 1 5 2h 4", "practice": false, "daily": null}, "pairings": [{"table": "t3snslv6ss3ctcckvpge", "players": [null, 2]}, {"table": "m7u3th6dft7emobcrr7x", "players": [0, 1]}, {"table": "xxw472p3j5ukmvgvfvzb", "players": [4, 3]}]}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',7,'call',1798416000.0,'{}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',8,'results',1798416000.0,'{"m7u3th6dft7emobcrr7x": {"winner": 0, "scores": [16, 12], "record": "5 1b 4h 2 4b 1 5 2h 4 | 4+6:8 -:1 5:3+5 1:- 8:9 2:2 9:7 3:4 7:6", "by_cpu": [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1], [3, 0], [3, 1], [4, 0], [4, 1], [5, 0], [5, 1], [6, 0], [6, 1], [7, 0], [7, 1], [8, 0], [8, 1]]}, "t3snslv6ss3ctcckvpge": {"winner": 0, "scores": [16, 12], "record": "5 1b 4h 2 4b 1 5 2h 4 | 6:4+6 1:- 7:9 8:1 4+5:5 -:2 9:7 3:8 2:3", "by_cpu": [[0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1], [8, 1]]}, "xxw472p3j5ukmvgvfvzb": {"winner": 1, "scores": [10, 18], "record": "5 1b 4h 2 4b 1 5 2h 4 | 3:8 4:5 6+7:4 -:1 2:6 1:3 8:2+9 5:- 9:7", "by_cpu": [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1], [3, 0], [3, 1], [4, 0], [4, 1], [5, 0], [5, 1], [6, 0], [6, 1], [7, 0], [7, 1], [8, 0], [8, 1]]}}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',9,'round',1798416000.0,'{"options": {"record": "2m 2c 5 5b 2 1 5m 3 1", "practice": false, "daily": null}, "pairings": [{"table": "tvweewjxsjnngsohm4nk", "players": [0, 3]}, {"table": "b3j6ualqjmbjxkrsjubn", "players": [2, 1]}, {"table": "powm5ngpbfggtsx6q63b", "players": [4, null]}]}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',10,'results',1798416000.0,'{"tvweewjxsjnngsohm4nk": {"winner": 1, "scores": [2, 0], "record": "2m 2c 5 5b 2 1 5m 3 1 | 9:1", "by_cpu": []}}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',11,'results',1798416000.0,'{"b3j6ualqjmbjxkrsjubn": {"winner": 1, "scores": [6, 20], "record": "2m 2c 5 5b 2 1 5m 3 1 | 6:4 4+7:1+5 -:- 5:8 9:6 1:2 3:7 8:9 2:3", "by_cpu": []}, "powm5ngpbfggtsx6q63b": {"winner": 1, "scores": [10, 16], "record": "2m 2c 5 5b 2 1 5m 3 1 | 6:3 3+7:5 -:1 9:8 4:7 5:2 8:9 1:4 2:6", "by_cpu": []}}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',12,'change',1798416000.0,'{"player": 1, "to": {"name": "Benji"}}');
INSERT INTO "tournament_entries" VALUES('4oub6cdpo3qi5gab23ts',13,'round',1798416000.0,'{"options": {"record": "3m 1b 3 5h 2 5 4 1c 2", "practice": false, "daily": null}, "pairings": [{"table": "76norliecuezf5lp626d", "players": [1, 3]}, {"table": "zvgq5es7ucmr6a7id5r2", "players": [null, 0]}, {"table": "jkpgvhwuz7w2leuslz3v", "players": [2, 4]}]}');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	settings JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tournaments" VALUES('4oub6cdpo3qi5gab23ts','08565326','bell','{"rounds": 3, "clock": 15, "options": {}, "host": "e733e8517b5a5f6b77e557e157ba5bdb194db9d59f5109b81ab9aaa5a332f6da"}',1798416000.0,1);
CREATE INDEX ix_tables_at ON tables (at);
CREATE INDEX ix_answers_used_at ON answers (used_at);
CREATE INDEX ix_tournaments_at ON tournaments (at);
COMMIT;
