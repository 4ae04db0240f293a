"""The server and the pages that it serves."""
