"""A case's days and weeks as seconds of real time, for logs without a settable clock.

`ages` lists what must hold for each age to stay on its side of each limit, `schedule` finds the
shortest limits and earliest times at which it does, and `clock` keeps to them.
"""

from retcon.realtime.clock import RealClock

__all__ = ["RealClock"]
