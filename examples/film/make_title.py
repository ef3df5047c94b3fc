#!/usr/bin/env python3
"""Writes title.xml, a TriangulArt picture in mode 0 at 160x200: three beams meet, and the name is built below."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

Point = tuple[float, float]
Triangle = tuple[int, Point, Point, Point]  # the ink comes first

MILLISECONDS_A_TRIANGLE = 25
INKS = [0, 1, 2, 3, 4, 6, 8, 9, 11, 15, 16, 18, 20, 24, 25, 26]

# Each stroke is a strip of triangles. A letter is 6 wide, or as wide as its strokes, and 8 high.
LETTERS: dict[str, list[list[Point]]] = {
    "T": [[(0, 0), (0, 2), (6, 0), (6, 2)], [(2, 2), (4, 2), (2, 8), (4, 8)]],
    "R": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (2, 1.8), (6, 2.5), (3.8, 2.7), (2, 5.4), (2, 3.6)],
          [(2, 5.4), (3.6, 4.2), (3.8, 8), (6.2, 8)]],
    "I": [[(0, 0), (2, 0), (0, 8), (2, 8)]],
    "B": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (2, 1.5), (6, 2), (3.6, 2.2), (2, 4.6), (2, 3.1)],
          [(2, 3.2), (2, 4.8), (6.2, 5.8), (3.7, 5.7), (2, 8), (2, 6.4)]],
    "E": [[(0, 0), (2, 0), (0, 8), (2, 8)], [(2, 0), (6, 0), (2, 2.4)], [(2, 2.9), (5.2, 4), (2, 5.1)],
          [(2, 5.6), (6, 8), (2, 8)]],
    "A": [[(0, 8), (2, 8), (3.5, 0), (3.5, 4), (7, 8), (5, 8)], [(2.7, 6), (4.3, 6), (3.5, 8)]],
    "M": [[(0, 8), (2, 8), (0, 0), (2, 4.2), (3.75, 3.6), (3.75, 6.4)],
          [(7.5, 8), (5.5, 8), (7.5, 0), (5.5, 4.2), (3.75, 3.6), (3.75, 6.4)]]}


def strip(inks: Sequence[int], corners: Sequence[Point]) -> Iterator[Triangle]:
    """The triangles take the inks by turns."""
    for index, (a, b, c) in enumerate(zip(corners, corners[1:], corners[2:])):
        yield (inks[index % len(inks)], a, b, c)


def emblem() -> Iterator[Triangle]:
    """A red, a green and a blue beam, and a triangle of the colours that they mix."""
    middle = (80, 78)
    for dim, bright, edge in ((3, 6, [(0, 62), (0, 40), (0, 28), (0, 6)]), (9, 18, [(66, 0), (76, 0), (84, 0), (94, 0)]),
                              (1, 2, [(159, 62), (159, 40), (159, 28), (159, 6)])):
        yield (dim, edge[0], edge[3], middle)
        yield (bright, edge[1], edge[2], middle)
    top, left, right = (80, 28), (52, 112), (108, 112)
    upper_left, upper_right, bottom = (66, 70), (94, 70), (80, 112)
    yield (24, top, upper_left, upper_right)
    yield (8, upper_left, left, bottom)
    yield (20, upper_right, bottom, right)
    yield (26, upper_left, upper_right, bottom)


def word(inks: Sequence[int], left: float, top: float) -> Iterator[Triangle]:
    unit_width, unit_height, gap = 3.2, 5.5, 0.9
    for letter in "TRIBEAM":
        for stroke in LETTERS[letter]:
            yield from strip(inks, [(left + x * unit_width, top + y * unit_height) for x, y in stroke])
        left += (max(x for stroke in LETTERS[letter] for x, _ in stroke) + gap) * unit_width


def underline() -> Iterator[Triangle]:
    for index, ink in enumerate((15, 6, 4)):
        inset, y = 6 + 20 * index, 178 + 7 * index
        yield (ink, (inset, y), (160 - inset, y), (80, y + 5))


def add(parent: ElementTree.Element, **values: int) -> None:
    for name, value in values.items():
        ElementTree.SubElement(parent, name).text = str(value)


def main() -> None:
    project = ElementTree.Element("Projet")
    picture = ElementTree.SubElement(ElementTree.SubElement(project, "lstData"), "Datas")
    triangles = ElementTree.SubElement(picture, "lstTriangle")
    for ink, *corners in [*emblem(), *word([26, 25], 6, 126), *underline()]:
        # The editor keeps corners sorted from the top.
        (y1, x1), (y2, x2), (y3, x3) = sorted((round(y), round(x)) for x, y in corners)
        add(ElementTree.SubElement(triangles, "Triangle"), x1=x1, y1=y1, x2=x2, y2=y2, x3=x3, y3=y3, color=INKS.index(ink))
    palette = ElementTree.SubElement(picture, "palette")
    for ink in INKS:
        add(palette, int=ink)
    add(picture, tpsAttente=MILLISECONDS_A_TRIANGLE)
    add(project, mode=0, tailleColonnes=1)
    ElementTree.indent(project)
    Path(__file__).with_name("title.xml").write_text(f'<?xml version="1.0"?>\n{ElementTree.tostring(project, "unicode")}\n')


if __name__ == "__main__":
    main()
