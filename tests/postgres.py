"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil
import psycopg

from tests.servers import free_port, wait_until


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        assert initdb, "these tests need PostgreSQL; `make test` installs it"
        self._programs = Path(initdb).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="yomiai-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._run("initdb", "--auth=trust", "--username=yomiai", "--no-sync", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Its processes stand still, with their sockets open."""
        pid = (self._folder / "data/postmaster.pid").read_text(encoding="utf-8").split()[0]
        parent = psutil.Process(int(pid))
        parent.suspend()
        children = parent.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    @contextmanager
    def pooled(self, database):
        """The same database's URL through PgBouncer, in transaction mode."""
        program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        assert program, "this test needs PgBouncer; `make test` installs it"
        port, settings = free_port(), self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=yomiai\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program, "-q", settings], user=self._user) as pooler:
            try:
                wait_until(lambda: _listening(port))
                yield database.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def by_socket(self, database):
        return database.replace("127.0.0.1", quote(str(self._folder), safe=""))

    def new_database(self):
        server, name = f"postgresql://yomiai@127.0.0.1:{self._port}", f"t{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
