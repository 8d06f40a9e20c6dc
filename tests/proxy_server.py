"""A stand-in for an HTTP or SOCKS5 proxy, on loopback. Whatever it is asked for, it leads to one server."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

_SOCKS5 = b"\x05"


class _Tunnel(StreamRequestHandler):
    rbufsize = 0  # what follows the greeting belongs to the server behind

    def handle(self):
        with suppress(OSError):
            if self.rfile.read(1) == _SOCKS5:
                self._greet_socks()
            else:
                self._greet_http()
            with socket.create_connection(self.server.behind) as onward:
                self._relay(onward)

    def _greet_socks(self):
        """RFC 1928, with no password and an IPv4 address."""
        self.server.spoken.append("socks5")
        self.rfile.read(self.rfile.read(1)[0])
        self.wfile.write(b"\x05\x00")
        self.rfile.read(10)
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))

    def _greet_http(self):
        """Only CONNECT, which is how https goes through a proxy."""
        self.server.spoken.append("http")
        while self.rfile.readline().strip():
            pass
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")

    def _relay(self, onward):
        other_end = {self.connection: onward, onward: self.connection}
        while True:
            for end in select.select(list(other_end), [], [])[0]:
                if not (data := end.recv(2**16)):
                    return
                other_end[end].sendall(data)


class ProxyServer(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.behind = behind.server_address
        self.spoken = []  # the protocol of each connection
        self.address = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
