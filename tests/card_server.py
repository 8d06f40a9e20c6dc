"""A stand-in for the publisher's card service, on loopback. Its texts are our own wording.

with CardServer() as server:
    server.card("Floor It")["cost"] = 2
    server.faults = [status(503), stall]  # the next two requests
    prepare(server.url, ...)
"""

import json
import struct
import threading
import uuid
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from crew_builder.cards.pool import bundled_pool

_NEWER_KEYS = {
    *("canonical_name", "canonical_base_name", "official_rules_text_en", "official_rules_text"),
    *("printed_rules_text", "language", "legalities", "rulings", "localized_name"),
}


def record(card, **changes):
    """A card in the shape served since October 2026, without picture links."""
    sets = {each.code: each.name for each in bundled_pool().sets}
    legality = "not-legal" if card.barred else "legal"
    printings = [
        {
            "collector_number": each.number,
            "set": {"code": each.set, "name": sets.get(each.set, each.set)},
            "rarity": each.rarity,
            "finish": None,
            "language": "en",
            "localized_name": None,
        }
        for each in card.printings
    ]
    texts = ("rules_text", "official_rules_text_en", "official_rules_text", "printed_rules_text")
    return {
        "id": str(uuid.uuid5(uuid.NAMESPACE_OID, card.id)),
        "external_id": f"cb-{card.id}",
        "slug": card.id,
        "name": card.name,
        "subname": card.subtitle or None,
        "display_name": card.full_name,
        "canonical_name": " — ".join(filter(None, (card.name, card.subtitle))),
        "canonical_base_name": card.name,
        **dict.fromkeys(texts, card.text or None),
        "language": "en",
        "flavor_text": None,
        "color": str(card.color),
        "card_type": str(card.type),
        "is_eddiable": card.sell_tag,
        "classifications": list(card.tags),
        "keywords": [],
        "cost": card.cost,
        "power": card.power,
        "ram": card.ram,
        "set": printings[0]["set"] if printings else None,
        "print_number": printings[0]["collector_number"] if printings else None,
        "rarity": printings[0]["rarity"] if printings else None,
        "printings": printings,
        "rulings": [],
        "legality": legality,
        "legalities": {"standard": legality},
    } | changes


def new_record(name, **changes):
    """A made-up card from a later set."""
    place = {"code": "testset", "name": "Test Set"}
    fresh = {"id": f"id-{name}", "set": place, "print_number": name, "printings": []}
    return renamed(record(bundled_pool()["Floor It"], **fresh), name) | changes


def renamed(item, name):
    return item | {"subname": None} | dict.fromkeys(("name", "display_name", "canonical_name"), name)


def older_shape(item):
    """As served in September 2026."""
    return {key: value for key, value in item.items() if key not in _NEWER_KEYS} | {"printings": []}


def picture(width=73, height=102, color=(200, 40, 120)):
    """A PNG in one colour."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(color) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def status(code, body=b"", headers=None):
    return lambda request: request.answer(code, body, headers)


def cut_off(request):
    request.answer(200, b'{"items": [', {"Content-Length": "5000"})


def unmeasured(body):
    """With no length stated, a reply that stops early looks whole."""
    return lambda request: request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + body)


def stall(request):
    request.server.closing.wait()


def drip(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while not request.server.closing.wait(0.02):
        request.wfile.write(b" ")


def endless(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while not request.server.closing.is_set():
        request.wfile.write(b" " * 2**16)


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        server, parts = self.server, urlsplit(self.path)
        query = dict(parse_qsl(parts.query))
        server.requests.append((self.path, self.headers))
        with suppress(ConnectionError):
            if server.faults and (fault := server.faults.pop(0)):
                fault(self)
            elif parts.path == "/api/cards/cyberpunk":
                self.answer(200, json.dumps(server.rewrite(server.page(query))).encode())
            elif not parts.path.startswith("/art/"):
                self.answer(404)
            elif query.get("Signature") == str(server.signature):
                self.answer(200, server.picture)
            else:
                self.answer(403)

    def answer(self, code, body=b"", headers=None):
        self.send_response(code)
        for name, value in ({"Content-Length": str(len(body))} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class CardServer(ThreadingHTTPServer):
    def __init__(self, records=None, tls=None):
        super().__init__(("127.0.0.1", 0), _Request)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.records = [record(card) for card in bundled_pool()] if records is None else records
        self.faults = []  # one for each coming request; None lets a request through
        self.requests = []  # path and headers
        self.page_cap = 100
        self.rewrite = lambda page: page  # changes each page of the list before it is sent
        self.picture, self.picture_version = picture(), 1
        self.signature = 1  # change it, and every link given so far has expired
        self.closing = threading.Event()
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/api/cards/cyberpunk"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def card(self, full_name):
        return next(item for item in self.records if item["display_name"] == full_name)

    def page(self, query):
        limit, offset = min(int(query.get("limit", 60)), self.page_cap), int(query.get("offset", 0))
        items = [self._signed(item) for item in self.records[offset : offset + limit]]
        return {"items": items, "total": len(self.records), "limit": limit, "offset": offset}

    def _signed(self, item):
        if not isinstance(item, dict):
            return item
        link = f"{self.origin}/art/{item.get('slug')}/render-{self.picture_version}.webp"
        return {"source_image_url": link, "image_url": f"{link}?Signature={self.signature}"} | item
