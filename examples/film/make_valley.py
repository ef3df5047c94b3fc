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
FULL_GROWN = 80  # beyond this distance things shrink
OUT_OF_SIGHT = 160  # and here they are gone
BACKDROP = 1000  # its distance

# Each band's paint and how far it reaches from the horizon.
SKY = [(paint(15, 16), 70), (paint(7, 16), 160), (paint(7), 250), (paint(4, 7), 350), (paint(4), 2000)]
WATER = [(paint(14), -50), (paint(2, 11), -150), (paint(2), -2000)]
SUN = paint(25)
MOUNTAIN = paint(5)
SHADED_ROCK = paint(3)
SUNLIT_ROCK = paint(15)
GLOWING_ROCK = paint(6, 15)
RIDGE = paint(1)
REFLECTION = paint(1)
FIR = paint(0)
GRASS = paint(9)


def river_x(along: float) -> float:
    return 9 * math.sin(math.tau * along / LENGTH)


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

    rim = [at(170 * math.cos(angle), 170 * math.sin(angle), 1)
           for angle in map(math.radians, (0, 180, 36, 144, 72, 108))]
    glitter = [Face(SUN, (at(-reach, y, 1), at(reach, y, 1), at(0, y - 24, 1)))
               for reach, y in ((150, -18), (110, -68), (70, -125))]
    return [*bands(SKY), *bands(WATER), *strip(SUN, rim), *glitter,
            Face(MOUNTAIN, (at(-1100, 0, 2), at(-480, 170, 2), at(-110, 0, 2))),
            Face(MOUNTAIN, (at(140, 0, 2), at(450, 125, 2), at(1200, 0, 2)))]


def crag(side: int, height: float, sunlit: Paint) -> list[Face]:
    """A peak and its shoulder, on the left (-1) or the right (1) bank."""
    def at(x: float, y: float, z: float) -> Vector:
        return (side * x * height, y * height, z * height)

    outer, near, far, peak = at(0.75, 0, 0.25), at(0.12, 0, 0.3), at(0, 0, -0.3), at(0.2, 1, 0)
    beyond = at(1.7, 0, 0.25)
    return [Face(SHADED_ROCK, (outer, near, peak)), Face(sunlit, (near, far, peak)),
            Face(RIDGE, (at(0.6, -0.1, 0.22), beyond, at(0.75, 0.62, -0.1))),
            Face(REFLECTION, (beyond, near, at(0.2, -1, 0))), Face(REFLECTION, (near, far, at(0.2, -1, 0)))]


def fir(side: int, height: float) -> list[Face]:
    """Two tiers on a spit of land."""
    def at(x: float, y: float, z: float = 0) -> Vector:
        return (side * x * height, y * height, z * height)

    return [Face(FIR, (at(-0.3, 0.1), at(0.3, 0.1), at(0, 0.75))),
            Face(FIR, (at(-0.21, 0.48), at(0.21, 0.48), at(0, 1))),
            Face(GRASS, (at(-0.7, 0, 0.1), at(1.6, 0, 0.5), at(0.5, 0.22, -0.1)))]


def arch() -> list[Face]:
    inner: list[Vector] = [(-13, 0, 0), (-8, 14, 0), (6, 16, 0), (13, 0, 0)]
    outer: list[Vector] = [(-26, 0, 0), (-13, 20, 0), (11, 19, 0), (24, 0, 0)]
    faces = strip(SHADED_ROCK, [corner for pair in zip(outer, inner) for corner in pair])
    left_foot, right_foot = (-13, 0, -12), (13, 0, -12)
    return faces + [Face(SUNLIT_ROCK, (inner[0], inner[1], left_foot)),
                    Face(GLOWING_ROCK, (inner[3], inner[2], right_foot)),
                    Face(REFLECTION, (outer[0], left_foot, (-10, -18, 0))),
                    Face(REFLECTION, (outer[3], right_foot, (9, -18, 0)))]


# How far along the river, how far to the right of its middle, and what stands there.
LANDMARKS = [(22, -9, fir(-1, 12)), (42, 13, crag(1, 30, SUNLIT_ROCK)), (66, -17, crag(-1, 36, GLOWING_ROCK)),
             (84, 9, fir(1, 13)), (135, 0, arch()), (168, -9, fir(-1, 14)),
             (190, 19, crag(1, 26, GLOWING_ROCK)), (215, -13, crag(-1, 30, SUNLIT_ROCK))]


def camera_place(along: float) -> Vector:
    """It is lowest under the arch."""
    return (river_x(along), 5.5 + 2 * math.cos(math.tau * along / LENGTH), -along)


def camera_turn(along: float) -> tuple[float, float, float, float]:
    """A quaternion that heads down the river and banks into its bends."""
    heading = -0.8 * math.atan((river_x(along + 20) - river_x(along)) / 20)
    bank = 0.02 * river_x(along + 10)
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
        for place in range(first, LENGTH + OUT_OF_SIGHT, LENGTH):
            foot = [round(river_x(place) + across, 3), 0, -place]
            node = gltf.node(f"landmark {place}", mesh=gltf.mesh(faces), translation=foot)
            gltf.animate(node, "scale", [(seconds, growth(place - along)) for seconds, along in moments[::4]])
    gltf.save(Path(__file__).with_name("valley.glb"))


if __name__ == "__main__":
    main()
