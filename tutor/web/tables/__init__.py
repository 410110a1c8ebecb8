"""Shared tables, which the server runs itself: a phone at one needs no kernel."""
