"""Reading a typed question. Only this package uses numpy, so it is imported on first use."""
