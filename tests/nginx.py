"""A real nginx in front of a server, with the project's configuration on a usual site."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.servers import free_port, wait_until
from tests.support import ROOT

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, upstream, http2=False):
    port, listening = free_port(), ""
    if http2:
        key = ("-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", "-subj", "/CN=games.example")
        made = ["openssl", "req", "-x509", *key, "-out", "cert.pem"]
        subprocess.run(made, cwd=folder, check=True, capture_output=True)
        listening = " ssl http2; ssl_certificate cert.pem; ssl_certificate_key key.pem"
    location = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off;
            {" ".join(f"{name}_temp_path {name};" for name in TEMPORARY)}
            server {{
                listen 127.0.0.1:{port}{listening};
                server_name games.example;
                location ~* \\.(js|css)$ {{ return 410; }}
                {location.replace("http://127.0.0.1:8000", upstream)}
            }}
        }}""",
        encoding="utf-8",
    )
    url = f"{'https' if http2 else 'http'}://127.0.0.1:{port}"

    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/games/healthz", verify=False).is_success

    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(answers)
            yield url
        finally:
            process.terminate()
