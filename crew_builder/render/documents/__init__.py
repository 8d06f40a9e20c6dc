"""Turns a deck into a file to print or share: a decklist, proxies or a picture."""
