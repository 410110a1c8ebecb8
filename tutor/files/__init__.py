"""Reading and writing users' files, as people save them."""
