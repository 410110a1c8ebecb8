"""The objects that programs and notebooks use: names instead of seats, and they draw themselves."""
