"""Training the pilots. It is for developers, and the only package that may import numpy or scipy."""
