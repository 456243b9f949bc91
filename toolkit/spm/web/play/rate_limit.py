"""How fast another machine may ask."""

import time
from collections.abc import Callable

REQUESTS_A_SECOND, BURST = 50, 600


class RateLimit:
    """A token bucket for each address, kept as the time at which it is full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[str, float] = {}

    def allows(self, address: str) -> bool:
        now = self._clock()
        if address not in self._full_at:
            self._full_at = {other: time for other, time in self._full_at.items() if time > now}
        full_at = max(self._full_at.get(address, now), now) + 1 / REQUESTS_A_SECOND
        if full_at - now > BURST / REQUESTS_A_SECOND:
            return False
        self._full_at[address] = full_at
        return True
