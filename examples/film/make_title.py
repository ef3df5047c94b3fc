#!/usr/bin/env python3
"""Writes title.xml, a TriangulArt picture in mode 0 at 160x200: three beams, an impossible triangle and the name."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

Point = tuple[float, float]
Triangle = tuple[int, Point, Point, Point]  # the ink comes first

MILLISECONDS_A_TRIANGLE = 20
INKS = [0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 14, 15, 16, 18, 25, 26]

# Each stroke is a strip of triangles. A letter is 8 high.
LETTERS: dict[str, list[list[Point]]] = {
    "T": [[(0, 0), (0, 2), (6, 0), (6, 2)], [(2, 2), (4, 2), (2, 8), (4, 8)]],
    "R": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (2, 1.8), (6, 2.5), (3.8, 2.7), (2, 5.4), (2, 3.6)],
          [(2, 5.4), (3.6, 4.2), (3.8, 8), (6.2, 8)]],
    "I": [[(0, 0), (2, 0), (0, 8), (2, 8)]],
    "B": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (2, 1.5), (6, 2), (3.6, 2.2), (2, 4.6), (2, 3.1)],
          [(2, 3.2), (2, 4.8), (6.2, 5.8), (3.7, 5.7), (2, 8), (2, 6.4)]],
    "E": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (6, 0), (2, 2.4)], [(2, 2.9), (5.2, 4), (2, 5.1)],
          [(2, 5.6), (6, 8), (2, 8)]],
    "A": [[(0, 8), (2, 8), (2.7, 0), (3.5, 3.2), (4.3, 0), (5, 8), (7, 8)], [(2, 5.6), (5, 5.6), (2, 7), (5, 7)]],
    "M": [[(0, 8), (2, 8), (0, 0), (2, 4.2), (3.75, 3.6), (3.75, 6.4)],
          [(7.5, 8), (5.5, 8), (7.5, 0), (5.5, 4.2), (3.75, 3.6), (3.75, 6.4)]]}


def strip(ink: int, corners: Sequence[Point]) -> Iterator[Triangle]:
    for a, b, c in zip(corners, corners[1:], corners[2:]):
        yield (ink, a, b, c)


def beams() -> Iterator[Triangle]:
    """One for each of the monitor's guns, with a bright core. They meet behind the emblem."""
    for dim, bright, drop in ((3, 6, -38), (9, 18, 0), (1, 2, 38)):
        for ink, half_width in ((dim, 15), (bright, 4)):
            for x in (0, 159):
                yield (ink, (x, 64 + drop - half_width), (x, 64 + drop + half_width), (80, 76))


def impossible_triangle() -> Iterator[Triangle]:
    """Each of its three faces runs along the outside of one bar and the inside of the next."""
    corners = [(80, -6), (115, 116), (45, 116)]
    face = [(9, 1, 0), (9, 0, 1), (1, 9, 0), (2, 7, 1), (1, 2, 7), (2, 2, 6)]  # tenths of each corner
    for ink in (25, 7, 15):
        (ax, ay), (bx, by), (cx, cy) = corners
        yield from strip(ink, [((a * ax + b * bx + c * cx) / 10, (a * ay + b * by + c * cy) / 10) for a, b, c in face])
        corners.append(corners.pop(0))


def word(ink: int, left: float, top: float) -> Iterator[Triangle]:
    unit_width, unit_height, gap = 3.2, 5.5, 0.9
    for letter in "TRIBEAM":
        for stroke in LETTERS[letter]:
            yield from strip(ink, [(left + x * unit_width, top + y * unit_height) for x, y in stroke])
        left += (max(x for stroke in LETTERS[letter] for x, _ in stroke) + gap) * unit_width


def add(parent: ElementTree.Element, **values: int) -> None:
    for name, value in values.items():
        ElementTree.SubElement(parent, name).text = str(value)


def main() -> None:
    project = ElementTree.Element("Projet")
    picture = ElementTree.SubElement(ElementTree.SubElement(project, "lstData"), "Datas")
    triangles = ElementTree.SubElement(picture, "lstTriangle")
    for ink, *corners in [*beams(), *impossible_triangle(), *word(4, 7, 138), *word(26, 5, 134)]:
        # The editor keeps corners sorted from the top.
        (y1, x1), (y2, x2), (y3, x3) = sorted((round(y), round(x)) for x, y in corners)
        triangle = ElementTree.SubElement(triangles, "Triangle")
        add(triangle, x1=x1, y1=y1, x2=x2, y2=y2, x3=x3, y3=y3, color=INKS.index(ink))
    palette = ElementTree.SubElement(picture, "palette")
    for ink in INKS:
        add(palette, int=ink)
    add(picture, tpsAttente=MILLISECONDS_A_TRIANGLE)
    add(project, mode=0, tailleColonnes=1)
    ElementTree.indent(project)
    text = ElementTree.tostring(project, "unicode")
    Path(__file__).with_name("title.xml").write_text(f'<?xml version="1.0"?>\n{text}\n')


if __name__ == "__main__":
    main()
