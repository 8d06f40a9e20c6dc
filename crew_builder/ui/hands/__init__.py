"""The Hands page: opening hands and mulligans."""
