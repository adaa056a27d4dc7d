"""serve_site.py FOLDER ADDRESS RELAY_PORT [CERT KEY] serves the browser build, and names the relay to it."""
import functools
import http.server
import json
import socket
import ssl
import sys

PAGE_PORT_OFFSET = 4001

folder, address, relay_port, *certificate = sys.argv[1:]


class Files(http.server.SimpleHTTPRequestHandler):
    timeout = 30

    def do_GET(self):
        if self.path != "/relay.json":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"relay": f":{relay_port}"}).encode())

    def log_message(self, *_):
        """A link that was typed with ? for # has its code in the request."""


if address == "0.0.0.0" and socket.has_dualstack_ipv6():
    address = "::"
http.server.ThreadingHTTPServer.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
port = int(relay_port) + PAGE_PORT_OFFSET
with http.server.ThreadingHTTPServer((address, port), functools.partial(Files, directory=folder)) as server:
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*certificate)
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    print(f"The page is on port {port}, over {'https' if certificate else 'http'}.", file=sys.stderr)
    server.serve_forever()
