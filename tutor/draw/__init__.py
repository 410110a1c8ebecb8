"""Pictures and HTML, with no widgets. Every template escapes what it is given."""
