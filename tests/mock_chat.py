"""A mock OpenAI-compatible endpoint on the loopback interface."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def build_completion(content, finish_reason="stop"):
    message = {"role": "assistant", "content": content}
    return json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]}).encode()


class ChatHandler(BaseHTTPRequestHandler):
    """A reply is a content string, a raw body, a status code, (status, body) or a delay in seconds.

    A callable receives the request and returns one of these.
    """

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"headers": self.headers, "path": self.path})
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, float):
            time.sleep(reply)
        status, reply = reply if isinstance(reply, tuple) else (200, reply)
        body = reply if isinstance(reply, bytes) else build_completion(reply)
        with suppress(ConnectionError):
            self.send_response(reply if isinstance(reply, int) else status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def serve_chat(*replies):
    """Yield the endpoint's setting and the recorded requests. The last reply repeats."""
    with ThreadingHTTPServer(("127.0.0.1", 0), ChatHandler) as server:
        server.replies, server.requests = list(replies), []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield (
                {"url": f"http://127.0.0.1:{server.server_port}/v1", "model": "m"},
                server.requests,
            )
        finally:
            server.shutdown()
