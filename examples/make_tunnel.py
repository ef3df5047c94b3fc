#!/usr/bin/env python3
"""Writes tunnel.niccc: a looping flight through a twisting tunnel, after a star. docs/streams.md has the format."""

import cmath
import math
from pathlib import Path
from typing import NamedTuple

FRAMES = 128
RINGS = 16  # that the camera passes in one loop
RINGS_IN_VIEW = 6
RING_SPACING = 1.1  # the tunnel's radius is 1
SIDES = 6
NEAREST = 0.15
FOCAL_LENGTH = 150
RIGHT, BOTTOM = 255, 199
OPEN_RINGS = range(9, 13)  # these lack every second wall
STAR_PEN = 9

# Pen 0 is black. Then come four shades for even rings, four for odd rings, and the star's two colours.
ICE = [0x000, 0x003, 0x027, 0x057, 0x477, 0x203, 0x407, 0x647, 0x767, 0x770, 0x730]
FIRE = [0x000, 0x300, 0x710, 0x740, 0x772, 0x303, 0x603, 0x744, 0x775, 0x777, 0x077]
BLACK = [0x000] * len(ICE)
PALETTES = [(0, ICE), (44, ICE), (50, BLACK), (56, FIRE), (112, FIRE), (115, ICE), (FRAMES, ICE)]


class Polygon(NamedTuple):
    pen: int
    corners: list[tuple[int, int]]


def palette_at(frame: int) -> list[int]:
    (start, before), (end, after) = next(pair for pair in zip(PALETTES, PALETTES[1:]) if frame < pair[1][0])
    share = (frame - start) / (end - start)
    return [
        sum(round((old >> gun & 7) * (1 - share) + (new >> gun & 7) * share) << gun for gun in (8, 4, 0))
        for old, new in zip(before, after)
    ]


def centre_at(ring: float) -> complex:
    """A place across the tunnel is a complex number, so that a product turns it."""
    angle = math.tau * ring / RINGS
    return complex(1.1 * math.sin(angle), 0.35 * math.sin(2 * angle))


def project(camera: float, ring: float, from_centre: complex) -> complex:
    ahead = ring - camera
    heading = (centre_at(camera + 2) - centre_at(camera)) / 2
    place = centre_at(ring) + from_centre - centre_at(camera) - heading * ahead
    roll = cmath.rect(1, 0.6 * math.sin(math.tau * camera / RINGS))
    return complex(RIGHT, BOTTOM) / 2 + place * roll * FOCAL_LENGTH / (ahead * RING_SPACING)


def wall_corner(ring: float, side: float) -> complex:
    return cmath.rect(1, math.tau * (side / SIDES + ring / RINGS / 3))


def clipped(pen: int, corners: list[complex]) -> list[Polygon]:
    """What is on the screen of a polygon, if it faces the camera."""
    for outwards, limit in ((1, RIGHT), (-1, 0), (1j, BOTTOM), (-1j, 0)):
        kept = []
        for start, end in zip(corners, corners[1:] + corners[:1]):
            start_beyond, end_beyond = (start / outwards).real - limit, (end / outwards).real - limit
            if start_beyond <= 0:
                kept.append(start)
            if start_beyond * end_beyond < 0:
                kept.append(start + (end - start) * start_beyond / (start_beyond - end_beyond))
        corners = kept
    area = sum((start.conjugate() * end).imag for start, end in zip(corners, corners[1:] + corners[:1]))
    pixels = list(dict.fromkeys((round(corner.real), round(corner.imag)) for corner in corners))
    return [Polygon(pen, pixels)] if area > 0 and len(pixels) >= 3 else []


def rings_in_view(camera: float) -> range:
    """From the furthest to the nearest."""
    return range(int(camera) + RINGS_IN_VIEW - 1, int(camera) - 1, -1)


def polygons_at(camera: float) -> list[Polygon]:
    furthest = camera + RINGS_IN_VIEW - 1
    polygons = clipped(0, [project(camera, furthest, wall_corner(furthest, side)) for side in range(SIDES)])
    for ring in rings_in_view(camera):
        near, far = max(ring, camera + NEAREST), min(ring + 1, furthest)
        for side in range(SIDES):
            if near >= far or (ring % RINGS in OPEN_RINGS and (ring + side) % 2 == 0):
                continue
            shade = min(3, int(2 + 2 * wall_corner(ring + 0.5, side + 0.5).imag))
            corners = ((near, side), (near, side + 1), (far, side + 1), (far, side))
            polygons += clipped(
                1 + 4 * (ring % 2) + shade, [project(camera, at, wall_corner(at, turn)) for at, turn in corners]
            )
    lead = camera + 3 + 0.8 * math.cos(2 * math.tau * camera / RINGS)
    for pen, size in ((STAR_PEN + 1, 0.55), (STAR_PEN, 0.33)):
        tips = [cmath.rect(size / (1 + tip % 2 * 1.3), math.tau * (tip / 10 - camera / RINGS)) for tip in range(10)]
        polygons += clipped(pen, [project(camera, lead, tip) for tip in tips])
    return polygons


def frame_bytes(frame: int) -> bytes:
    camera = frame * RINGS / FRAMES
    polygons = polygons_at(camera)
    # Elsewhere the walls cover the frame before.
    clears = frame == 0 or any(ring % RINGS in OPEN_RINGS for ring in rings_in_view(camera))
    before = palette_at(frame - 1) if frame > 0 else BLACK
    changes = {pen: colour for pen, colour in enumerate(palette_at(frame)) if colour != before[pen]}
    listed = list(dict.fromkeys(corner for polygon in polygons for corner in polygon.corners))
    is_indexed = 1 + 2 * len(listed) < sum(len(polygon.corners) for polygon in polygons)

    data = bytearray([clears | bool(changes) << 1 | is_indexed << 2])
    if changes:
        for word in (sum(0x8000 >> pen for pen in changes), *changes.values()):
            data += word.to_bytes(2, "big")
    if is_indexed:
        data.append(len(listed))
        data.extend(number for corner in listed for number in corner)
    for pen, corners in polygons:
        data.append(16 * pen + len(corners))
        for corner in corners:
            data.extend([listed.index(corner)] if is_indexed else corner)
    data.append(0xFD if frame == FRAMES - 1 else 0xFF)
    return bytes(data)


if __name__ == "__main__":
    Path(__file__).with_name("tunnel.niccc").write_bytes(b"".join(map(frame_bytes, range(FRAMES))))
