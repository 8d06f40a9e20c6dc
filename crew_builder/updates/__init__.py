"""Fetching the publisher's cards and pictures. The only part of the program that uses the network."""
