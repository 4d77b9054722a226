"""The programs that are timed, each started in a home folder of its own with Mesa's shader cache off."""
import contextlib
import http.server
import json
import os
import queue
import signal
import subprocess
import threading
from pathlib import Path
from typing import Iterator

HERE = Path(__file__).resolve().parent

Row = tuple[str, float, float, float | None]  # A title, our figure, the baseline's, and the target of their ratio.


@contextlib.contextmanager
def running(command: list[str], home: Path) -> Iterator[int]:
    """Gives the id of its process group."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    process = subprocess.Popen(command, env={**inherited, "HOME": str(home), "MESA_SHADER_CACHE_DISABLE": "true"},
                               start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process.pid
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def processes(group: int) -> Iterator[tuple[Path, list[str]]]:
    """Each one's folder in /proc, and the fields of its stat file after its name."""
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
            if int(fields[2]) == group:
                yield folder, fields


def mebibytes(group: int) -> float:
    """Shared pages count by their share."""
    lines = (line for folder, _ in processes(group) for line in (folder / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_seconds(group: int) -> float:
    return sum(int(fields[11]) + int(fields[12]) for _, fields in processes(group)) / os.sysconf("SC_CLK_TCK")


class FileViewer:
    """Shaderscope following a file that is saved by rename."""

    def __init__(self, home: Path, program: str) -> None:
        self.file = home / "shader.frag"
        self.command = [program, "--view", str(self.file), "--size", "1280x720"]

    def send(self, source: str) -> None:
        self.file.with_suffix(".tmp").write_text(source)
        self.file.with_suffix(".tmp").replace(self.file)


class BarePage:
    """A page in Chromium that compiles what a loopback server pushes to it, and does nothing else."""

    def __init__(self, home: Path, program: str) -> None:
        edits: queue.Queue[str] = queue.Queue()
        self.send = edits.put

        class Handler(http.server.BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def log_message(self, *_: object) -> None:
                pass

            def do_GET(self) -> None:
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream" if self.path == "/edits" else "text/html")
                self.end_headers()
                if self.path == "/":
                    self.wfile.write((HERE / "bare-page.html").read_bytes())
                while self.path == "/edits":
                    self.wfile.write(f"data: {json.dumps(edits.get())}\n\n".encode())

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.command = [program, *(["--no-sandbox"] if os.geteuid() == 0 else []), "--disable-quic", "--no-first-run",
                        "--disable-background-networking", "--disable-component-update", "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1", f"--user-data-dir={home}",
                        "--test-type", "--kiosk", "--window-position=0,0", "--window-size=1280,720", "--use-gl=angle",
                        "--use-angle=gl", "--ignore-gpu-blocklist", f"--app=http://127.0.0.1:{server.server_port}/"]
