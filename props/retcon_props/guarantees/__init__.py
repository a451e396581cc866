"""The guarantees, one small function each, beside the condition under which it was tested."""
