"""The guardian's hold on the relay: one request a turn, and what the answers say."""

from core import clock
from core.hardware.relay import Reading, Relay, RelayError
from core.reasons import Cause, Reason

RENEW_EVERY_S = 0.1  # a third of the pulse, so that one slow answer does not drop the contact
READ_EVERY_S = 0.1
RECONNECT_EVERY_S = 0.5
# Deciding takes well under a millisecond. Any longer, and the process was paused in between.
DECISION_AGE_LIMIT_S = 0.02
TRAVEL_S = 0.1  # a contact settles within about 20 ms, and a board filters its inputs for longer


class Contact:
    def __init__(self, relay: Relay, laser_stop_s: float) -> None:
        self._relay = relay
        self._laser_stop_s = laser_stop_s
        self._connected = False
        self._signalling = False
        self._read_back = False
        self._changed_at = self._renew_at = self._read_at = self._connect_at = 0.0
        self.closed = False  # as last commanded
        self.reading = Reading()
        self.faults: tuple[Reason, ...] = (Reason(Cause.STARTING),)

    @property
    def due_at(self) -> float:
        if not self._connected:
            return self._connect_at
        return min(self._read_at, self._renew_at) if self.closed else self._read_at

    def drive(self, permitted: bool, alarm: bool, now: float) -> bool:
        """Make the most urgent request that is due. True if it was a renewal."""
        try:
            if not self._connected:
                self._connect(alarm, now)
            elif self.closed and not permitted:
                self._release()
            elif permitted and (not self.closed or self._may_renew(now)):
                return self._renew(now)
            elif alarm != self._signalling:  # first, since on a slow line a read is always due
                self._signal(alarm)
            elif now >= self._read_at:
                self._read(now)
        except RelayError as error:
            self._connected = self.closed = False
            self.reading = Reading()
            self.faults = (Reason(Cause.RELAY_UNREACHABLE, detail=str(error)),)
        return False

    def shut_down(self) -> None:
        try:
            if self._connected:
                self._relay.release()
                self._relay.signal(False)
        except RelayError:
            pass  # nothing more can be done, and the pulse runs out by itself
        finally:
            self._relay.disconnect()

    def _may_renew(self, now: float) -> bool:
        """However late this turn is, the last renewal must have been read back first."""
        return now >= self._renew_at and self._read_back

    def _connect(self, alarm: bool, now: float) -> None:
        if now >= self._connect_at:
            self._connect_at = now + RECONNECT_EVERY_S
            self._relay.connect()
            self._changed_at = clock.now()  # connecting sends "off"
            self._signal(alarm)  # some boards have kept the beacon on, and some have dropped it
            self._connected, self._read_at = True, now  # the fault stands until a read-back agrees

    def _signal(self, alarm: bool) -> None:
        self._relay.signal(alarm)
        self._signalling = alarm

    def _renew(self, now: float) -> bool:
        if clock.now() - now > DECISION_AGE_LIMIT_S:
            return False
        if not self.closed:
            self.closed, self._changed_at = True, now
        self._relay.renew()
        self._renew_at, self._read_at, self._read_back = now + RENEW_EVERY_S, now, False
        return True

    def _release(self) -> None:
        self._relay.release()
        self.closed, self._changed_at = False, clock.now()

    def _read(self, now: float) -> None:
        self._read_at, self._read_back = now + READ_EVERY_S, True
        self.reading = self._relay.read()
        causes = disagreements(
            self.reading, self.closed, now - self._changed_at, self._laser_stop_s
        )
        self.faults = tuple(Reason(cause) for cause in causes)
        if self.reading.coil_on and not self.closed:
            self._relay.release()


def disagreements(
    reading: Reading, closed: bool, since_change_s: float, laser_stop_s: float
) -> list[Cause]:
    """What a reading shows to be wrong, some time after the contact was told to close or open."""
    contact_wrong = since_change_s > TRAVEL_S and reading.contact_closed is (not closed)
    beam_overdue = not closed and since_change_s > TRAVEL_S + laser_stop_s
    found = {
        Cause.BYPASS: beam_overdue and reading.emitting,
        Cause.RELAY_WELDED: contact_wrong and not closed,
        Cause.EMERGENCY_STOP: reading.emergency_stop,
        Cause.RELAY_MISMATCH: reading.coil_on is (not closed) or (contact_wrong and closed),
    }
    return [cause for cause, present in found.items() if present]
