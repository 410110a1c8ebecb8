"""The games that come with the tutor. Each is found by its entry point, as any other is."""
