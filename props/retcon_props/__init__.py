"""The specification: settings, steps and histories as plain data, and the guarantees over them."""
