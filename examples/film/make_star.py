#!/usr/bin/env python3
"""Writes star.glb: a dodecahedron with a spike on each face. Opposite spikes share one of six colours."""

import math
from itertools import combinations, product
from pathlib import Path

from gltf import Face, Gltf, Vector, paint

GOLDEN = (1 + math.sqrt(5)) / 2
INKS = [6, 24, 18, 20, 2, 8]
HOLLOW = 0.56  # how far out the corners between the spikes are, against the tips


def main() -> None:
    # The tips are an icosahedron's corners, and each of its faces has a hollow in the middle.
    tips: list[tuple[Vector, int]] = []
    for one, sign in product((1, -1), repeat=2):
        golden = one * sign * GOLDEN
        tips += zip([(0, one, golden), (one, golden, 0), (golden, 0, one)], INKS[::sign])

    def are_neighbours(*corners: Vector) -> bool:
        return all(math.isclose(math.dist(a, b), 2) for a, b in combinations(corners, 2))

    def hollow(*corners: Vector) -> Vector:
        x, y, z = (math.fsum(column) for column in zip(*corners))
        scale = HOLLOW * math.hypot(1, GOLDEN) / math.hypot(x, y, z)
        return (x * scale, y * scale, z * scale)

    faces = []
    for (tip, ink), (neighbour, _) in product(tips, repeat=2):
        hollows = [hollow(tip, neighbour, third) for third, _ in tips if are_neighbours(tip, neighbour, third)]
        if hollows:
            faces.append(Face(paint(ink, is_lit=True), (tip, hollows[0], hollows[1])))

    gltf = Gltf()
    gltf.node("star", mesh=gltf.mesh(faces))
    gltf.save(Path(__file__).with_name("star.glb"))


if __name__ == "__main__":
    main()
