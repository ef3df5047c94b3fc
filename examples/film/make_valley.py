#!/usr/bin/env python3
"""Writes valley.glb: a flight down a river at dusk, towards the sun.

A frame can afford some forty triangles, so this is stage scenery. The sky and the water are a backdrop that travels
with the camera. Reflections are rocks that hang below the water line. The landscape repeats, so the flight loops.
The camera flies towards -z, and the water is at y = 0.
"""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from gltf import Face, Gltf, Paint, Vector, paint

SECONDS = 9
KEYS = 72
LENGTH = 240  # of the landscape, before it repeats
FULL_GROWN = 95  # beyond this distance things shrink
OUT_OF_SIGHT = 175  # and here they are gone
BACKDROP = 1000  # its distance

# Each band's paint and how far it reaches from the horizon.
SKY = [(paint(16, 25), 45), (paint(16), 110), (paint(7, 16), 180), (paint(7), 255), (paint(4, 7), 340),
       (paint(4), 450), (paint(1, 4), 2000)]
WATER = [(paint(14), -45), (paint(2, 11), -130), (paint(2), -270), (paint(1, 2), -2000)]
SUN = paint(26)
GLITTER = paint(25)
MOUNTAIN = paint(5)
SHADED_ROCK = paint(3)
SUNLIT_ROCK = paint(15)
GLOWING_ROCK = paint(6, 15)
REFLECTION = paint(1)
SHADED_FIR = paint(0)
SUNLIT_FIR = paint(9)


def river_x(along: float) -> float:
    return 13 * math.sin(math.tau * along / LENGTH)


def strip(colour: Paint, corners: Sequence[Vector]) -> list[Face]:
    return [Face(colour, corner) for corner in zip(corners, corners[1:], corners[2:])]


def bands(colours: Sequence[tuple[Paint, int]]) -> Iterator[Face]:
    """One long wedge for each band. They point left and right by turns, so that they fit together."""
    reach = 9 * BACKDROP
    left, right = 0.0, 0.0
    for index, (colour, height) in enumerate(colours):
        base = ((-reach, left, -BACKDROP), (reach, right, -BACKDROP))
        if index % 2 == 0:
            left = 2 * height - right
            yield Face(colour, (*base, (-reach, left, -BACKDROP)))
        else:
            right = 2 * height - left
            yield Face(colour, (*base, (reach, right, -BACKDROP)))


def backdrop() -> list[Face]:
    def at(x: float, y: float, layer: int) -> Vector:
        return (x, y, 20 * layer - BACKDROP)

    rim = [at(125 * math.cos(math.pi * step / 5), 125 * math.sin(math.pi * step / 5), 1) for step in (0, 5, 1, 4, 2, 3)]
    return [*bands(SKY), *bands(WATER), *strip(SUN, rim),
            Face(GLITTER, (at(-95, 0, 1), at(95, 0, 1), at(0, -240, 1))),
            Face(MOUNTAIN, (at(-1100, 0, 2), at(-430, 170, 2), at(-70, 0, 2))),
            Face(MOUNTAIN, (at(100, 0, 2), at(400, 125, 2), at(1200, 0, 2)))]


def crag(side: int, width: float, height: float, sunlit: Paint) -> list[Face]:
    """Its foot is on the bank, and it leans away from the river to the left (-1) or right (1)."""
    outer, near, far = (side * width * 1.3, 0, 10), (side * 3, 0, 16), (0, 0, -18)
    peak, mirrored = (side * width * 0.4, height, 0), (side * width * 0.4, -height, 0)
    return [Face(SHADED_ROCK, (outer, near, peak)), Face(sunlit, (near, far, peak)),
            Face(REFLECTION, (outer, near, mirrored)), Face(REFLECTION, (near, far, mirrored))]


def fir(side: int, height: float) -> list[Face]:
    """Two tiers, the lower with a sunlit edge, on a spit of land."""
    def at(x: float, y: float, z: float = 0) -> Vector:
        return (side * x * height, y * height, z * height)

    return [Face(SHADED_FIR, (at(-0.3, 0.1), at(0.3, 0.1), at(0, 0.75))),
            Face(SHADED_FIR, (at(-0.21, 0.48), at(0.21, 0.48), at(0, 1))),
            Face(SUNLIT_FIR, (at(-0.7, 0, 0.1), at(1.6, 0, 0.5), at(0.5, 0.22, -0.1)))]


def arch() -> list[Face]:
    inner: list[Vector] = [(-9, 0, 0), (-6, 10, 0), (5, 11, 0), (9, 0, 0)]
    outer: list[Vector] = [(-24, 0, 0), (-11, 17, 0), (12, 15, 0), (23, 0, 0)]
    faces = strip(SHADED_ROCK, [corner for pair in zip(outer, inner) for corner in pair])
    return faces + [Face(SUNLIT_ROCK, (inner[0], inner[1], (-8, 0, -12))),
                    Face(GLOWING_ROCK, (inner[1], inner[2], (0, 10, -9))),
                    Face(SUNLIT_ROCK, (inner[2], inner[3], (8, 0, -12))),
                    Face(REFLECTION, (outer[0], (-8, 0, -12), (-8, -15, 0))),
                    Face(REFLECTION, (outer[3], (8, 0, -12), (8, -15, 0)))]


# How far along the river, how far to the right of its middle, and what stands there.
LANDMARKS = [(22, -9, fir(-1, 12)), (40, 11, crag(1, 30, 30, SUNLIT_ROCK)), (62, -12, crag(-1, 34, 38, GLOWING_ROCK)),
             (84, 8, fir(1, 13)), (125, 0, arch()), (160, -8, fir(-1, 14)),
             (180, 12, crag(1, 28, 24, GLOWING_ROCK)), (205, -12, crag(-1, 30, 32, SUNLIT_ROCK)),
             (228, 9, fir(1, 11))]


def camera_place(along: float) -> Vector:
    """It is lowest under the arch."""
    return (river_x(along), 5.5 + 2 * math.cos(math.tau * along / LENGTH), -along)


def camera_turn(along: float) -> tuple[float, float, float, float]:
    """A quaternion that heads down the river and banks into its bends."""
    heading = -0.8 * math.atan((river_x(along + 20) - river_x(along)) / 20)
    bank = 0.016 * river_x(along + 10)
    yaw_sin, yaw_cos = math.sin(heading / 2), math.cos(heading / 2)
    roll_sin, roll_cos = math.sin(bank / 2), math.cos(bank / 2)
    return (yaw_sin * roll_sin, yaw_sin * roll_cos, yaw_cos * roll_sin, yaw_cos * roll_cos)


def growth(distance: float) -> Vector:
    share = min(max((OUT_OF_SIGHT - distance) / (OUT_OF_SIGHT - FULL_GROWN), 0.001), 1)
    size = share * (2 - share)
    return (size, size, size)


def main() -> None:
    gltf = Gltf()
    moments = [(SECONDS * key / KEYS, LENGTH * key / KEYS) for key in range(KEYS + 1)]
    lens = gltf.add("cameras", {"type": "perspective", "perspective": {"yfov": 0.85, "znear": 0.5}})
    camera = gltf.node("flight", camera=lens)
    gltf.animate(camera, "rotation", [(seconds, camera_turn(along)) for seconds, along in moments])
    for node in (camera, gltf.node("backdrop", mesh=gltf.mesh(backdrop()))):
        gltf.animate(node, "translation", [(seconds, camera_place(along)) for seconds, along in moments])

    for first, across, faces in LANDMARKS:
        for place in range(first - LENGTH, LENGTH + OUT_OF_SIGHT, LENGTH):
            if place < -20:
                continue
            node = gltf.node(f"landmark {place}", mesh=gltf.mesh(faces), translation=[round(river_x(place) + across, 3), 0, -place])
            gltf.animate(node, "scale", [(seconds, growth(place - along)) for seconds, along in moments[::4]])
    gltf.save(Path(__file__).with_name("valley.glb"))


if __name__ == "__main__":
    main()
