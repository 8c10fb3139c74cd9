"""What the crew is told about each cause."""

from functools import cache
from typing import NamedTuple

from core.reasons import Cause
from gui.language import current_language, tr


class Words(NamedTuple):
    name: str  # for lists and charts
    why: str  # the banner's headline
    remedy: str


def words(cause: Cause) -> Words:
    return _table(current_language())[cause]


@cache
def _table(language: str) -> dict[Cause, Words]:
    return {
        Cause.BYPASS: Words(
            tr("Interlock bypassed"),
            tr("The laser is emitting while the relay is open"),
            tr("Press the emergency stop. Remove any shorting plug and check the wiring."),
        ),
        Cause.RELAY_WELDED: Words(
            tr("Relay stuck closed"),
            tr("The relay's contact is stuck closed"),
            tr("Press the emergency stop and replace the relay."),
        ),
        Cause.EMERGENCY_STOP: Words(
            tr("Emergency stop"),
            tr("The emergency stop is pressed"),
            tr("Find out who pressed it and why before you release it."),
        ),
        Cause.PERSON: Words(
            tr("Person"),
            tr("A person is in or near the zone"),
            tr("Call them out, and watch them leave."),
        ),
        Cause.FALLEN: Words(
            tr("Person fallen"), tr("A person has fallen"), tr("Check on them at once.")
        ),
        Cause.VEHICLE: Words(
            tr("Vehicle"),
            tr("A vehicle is in or near the zone"),
            tr("Wait for it to leave, and hold back the traffic."),
        ),
        Cause.ANIMAL: Words(
            tr("Animal"), tr("An animal is in or near the zone"), tr("Wait for it to leave.")
        ),
        Cause.AIRCRAFT: Words(
            tr("Aircraft"), tr("An aircraft is in the picture"), tr("Wait until the sky is clear.")
        ),
        Cause.INSULATOR: Words(
            tr("Insulator"),
            tr("An insulator is in the zone"),
            tr("Aim away from it, redraw the zone, or outline it tightly under Zones."),
        ),
        Cause.EQUIPMENT: Words(
            tr("Protected equipment"),
            tr("Protected equipment is in the zone"),
            tr("Aim away from it, or redraw the zone."),
        ),
        Cause.FIRE: Words(
            tr("Fire"),
            tr("There is fire in the zone"),
            tr("Watch it. Put out anything that burns on the ground."),
        ),
        Cause.VANISHED: Words(
            tr("Lost from sight"),
            tr("Someone was lost from sight in the zone"),
            tr("They may be hidden. Find them and count heads."),
        ),
        Cause.MOTION: Words(
            tr("Movement"),
            tr("Something is moving in the zone"),
            tr("Look at the picture, and wait until it has gone."),
        ),
        Cause.RELAY_UNREACHABLE: Words(
            tr("Relay not answering"),
            tr("The relay does not answer"),
            tr("Check its power and cable, then test it under Job."),
        ),
        Cause.RELAY_MISMATCH: Words(
            tr("Relay disobeys"),
            tr("The relay did not do as it was told"),
            tr("Press the emergency stop, then test the relay under Job."),
        ),
        Cause.LEASE_GAP: Words(
            tr("Laptop paused"),
            tr("The laptop paused, so the relay opened"),
            tr("Close other programs, and turn off sleep."),
        ),
        Cause.GUARDIAN_LOST: Words(
            tr("Interlock restarting"),
            tr("The interlock process stopped answering"),
            tr("Wait for it to restart. If this repeats, save a diagnostics bundle."),
        ),
        Cause.WINDOW_SILENT: Words(
            tr("Window paused"), tr("This window stopped answering"), tr("Close other programs.")
        ),
        Cause.JOURNAL_FAILED: Words(
            tr("Journal cannot be written"),
            tr("The journal cannot be written"),
            tr("Free some disk space, and check that the disk is not read-only."),
        ),
        Cause.JOURNAL_SILENT: Words(
            tr("Journal not answering"),
            tr("The journal does not answer"),
            tr("Wait a moment. If it lasts, check the disk."),
        ),
        Cause.CAMERA_OFFLINE: Words(
            tr("Camera offline"),
            tr("The camera is not connected"),
            tr("Check its power and cable. It reconnects by itself."),
        ),
        Cause.STALLED: Words(
            tr("No new picture"),
            tr("The camera's pictures have stopped"),
            tr("Check its power and cable."),
        ),
        Cause.FROZEN: Words(
            tr("Picture frozen"), tr("The picture is frozen"), tr("Switch the camera off and on.")
        ),
        Cause.LAGGING: Words(
            tr("Picture delayed"),
            tr("The picture arrives late"),
            tr("Use a cable, or lower the camera's resolution or bit rate."),
        ),
        Cause.TOO_SLOW: Words(
            tr("Too slow"),
            tr("The pictures are not being checked fast enough"),
            tr("Plug in the laptop, and see Diagnostics for what to reduce."),
        ),
        Cause.DARK: Words(
            tr("Too dark"),
            tr("The picture is too dark"),
            tr("Take off the lens cap, or wait for daylight."),
        ),
        Cause.DAZZLED: Words(
            tr("Dazzled"),
            tr("The camera is dazzled"),
            tr("Shade the lens, or turn the camera away from the sun."),
        ),
        Cause.COVERED: Words(
            tr("Lens covered"),
            tr("The lens is covered"),
            tr("Clear whatever is in front of the camera."),
        ),
        Cause.BLURRED: Words(
            tr("Picture blurred"),
            tr("The picture is blurred"),
            tr("Wipe the lens and focus the camera."),
        ),
        Cause.RESIZED: Words(
            tr("Picture size changed"),
            tr("The camera's picture changed size"),
            tr("Check the zones against the picture, and confirm them under Zones."),
        ),
        Cause.CAMERA_MOVED: Words(
            tr("Camera moved"),
            tr("The camera has moved off its zones"),
            tr("Steady the tripod, then check and confirm the zones under Zones."),
        ),
        Cause.FAST_PAN: Words(
            tr("Turning too fast"), tr("The laser is turning too fast"), tr("Turn it more slowly.")
        ),
        Cause.ZOOM: Words(
            tr("Zooming"), tr("The camera is zooming"), tr("Finish zooming, then check the zone.")
        ),
        Cause.NO_ZONE: Words(
            tr("No zone"), tr("The camera has no zone"), tr("Draw one under Zones.")
        ),
        Cause.EDITING: Words(
            tr("Being edited"), tr("The set-up is being changed"), tr("Save or discard the change.")
        ),
        Cause.BORESIGHT: Words(
            tr("Crosshair outside zone"),
            tr("The crosshair is outside the irradiation zone"),
            tr("Under Zones, draw the zone round the crosshair."),
        ),
        Cause.OUTLINE_LOST: Words(
            tr("Outline lost"),
            tr("An outline has lost its equipment"),
            tr("Under Zones, clear the outlines and draw them again."),
        ),
        Cause.DETECTOR_FAILED: Words(
            tr("Detector failed"),
            tr("A detector has failed"),
            tr("Wait for it to restart. If this repeats, save a diagnostics bundle."),
        ),
        Cause.UNCHECKED: Words(
            tr("Zone not yet checked"),
            tr("The zone is waiting for its thorough check"),
            tr("Wait a moment. If it lasts, see Diagnostics."),
        ),
        Cause.STARTING: Words(
            tr("Starting"), tr("Starting the cameras and detectors"), tr("Wait a moment.")
        ),
        Cause.SETTLING: Words(
            tr("Settling"), tr("Making sure that the zones stay clear"), tr("Wait two seconds.")
        ),
        Cause.TOO_CLOSE: Words(
            tr("Too close"), tr("Someone is too close to live equipment"), tr("Call them back.")
        ),
        Cause.UNEARTHED: Words(
            tr("Not earthed"),
            tr("Someone is working with no earthing in sight"),
            tr("Check that the earthing is in place."),
        ),
        Cause.CLIMBING: Words(
            tr("Climbing"), tr("Someone is climbing"), tr("Check that they are meant to be there.")
        ),
        Cause.NO_HELMET: Words(
            tr("No helmet"), tr("Someone has no helmet"), tr("Tell them to put one on.")
        ),
        Cause.NO_VEST: Words(
            tr("No vest"), tr("Someone has no high-visibility vest"), tr("Tell them to put one on.")
        ),
        Cause.UNWATCHED: Words(
            tr("Conduct not watched"),
            tr("A fall may go unseen"),
            tr("Watch the crew yourself. Steady the tripod, and close other programs."),
        ),
        Cause.TOWER: Words(
            tr("Tower"), tr("A tower or pole is in the zone"), tr("Keep the beam on the target.")
        ),
        Cause.PERMISSION_LAPSED: Words(
            tr("Permission lapsed"), tr("Permission ran out"), tr("Arm again to carry on.")
        ),
        Cause.DISK_LOW: Words(
            tr("Disk nearly full"),
            tr("The disk is nearly full"),
            tr("Free some space before the next job."),
        ),
        Cause.BATTERY_LOW: Words(
            tr("Battery low"), tr("The laptop's battery is low"), tr("Plug it in.")
        ),
    }
