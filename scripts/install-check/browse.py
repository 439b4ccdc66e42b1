"""browse.py FOLDER LINE: serves a folder to headless Chromium. Its console must show LINE, and nothing before it."""
import functools
import http.server
import os
import signal
import subprocess
import sys
import tempfile
import threading

PATIENCE_SECONDS = 300
FLAGS = """--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-gpu-watchdog --disable-dev-shm-usage
    --no-first-run --no-proxy-server --disable-quic --disable-background-networking --disable-component-update
    --disable-sync --mute-audio --window-size=640,600 --enable-logging=stderr --remote-debugging-port=0""".split()

folder, wanted = sys.argv[1:]


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_error(self, code, *details):
        if self.path != "/favicon.ico":
            print("the page asked for", self.path, "and got", code, file=sys.stderr)
            stop()
        super().send_error(code, *details)


def stop():
    os.killpg(browser.pid, signal.SIGKILL)


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=folder))
threading.Thread(target=server.serve_forever, daemon=True).start()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
    command = ["chromium", *FLAGS, "--user-data-dir=" + profile, f"http://127.0.0.1:{server.server_port}/"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    browser = subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, env={**os.environ, "TMPDIR": profile})
    timer = threading.Timer(PATIENCE_SECONDS, stop)
    timer.start()
    try:
        # The driver remarks on the game's reading of its own pixels.
        console = (line for line in browser.stderr if ":CONSOLE" in line and "stall due to ReadPixels" not in line)
        first = next(console, "nothing")
    finally:
        timer.cancel()
        stop()
        browser.wait()
if wanted not in first:
    sys.exit(f"the browser's console showed {first}")
