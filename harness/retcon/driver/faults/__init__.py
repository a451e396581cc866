"""Plays a case that crashes a log, fails its disk or overlaps its requests, at each file call."""
