"""A table's own rules. They are data, and no part of one is ever run as code."""
