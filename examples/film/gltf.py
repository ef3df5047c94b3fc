"""Just enough of binary glTF for the film's models: flat colours, one camera and one clip."""

import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

Vector = tuple[float, float, float]


class Paint(NamedTuple):
    linear_rgb: Vector
    is_lit: bool


class Face(NamedTuple):
    paint: Paint
    corners: tuple[Vector, Vector, Vector]


def paint(ink: int, dithered_with: int | None = None, is_lit: bool = False) -> Paint:
    """The colour of one of the CPC's inks, by its firmware number, or of two in a dither."""
    light_of_gun = (0.0, 0.214, 1.0)
    inks = (ink, ink if dithered_with is None else dithered_with)
    green, red, blue = (sum(light_of_gun[each // place % 3] for each in inks) / 2 for place in (9, 3, 1))
    return Paint((red, green, blue), is_lit)


class Gltf:
    def __init__(self) -> None:
        self.data = b""
        self.root: dict[str, Any] = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        """Returns the item's index. One that is there already is shared."""
        items: list[dict[str, Any]] = self.root.setdefault(kind, [])
        if item not in items:
            items.append(item)
        return items.index(item)

    def node(self, name: str, **properties: Any) -> int:
        index = self.add("nodes", {"name": name, **properties})
        self.root["scenes"][0]["nodes"].append(index)
        return index

    def accessor(self, rows: Sequence[Sequence[float]]) -> int:
        # Sixteen binary places survive as floats, and hide the last digits of the host's sines.
        rows = [[round(value * 65536) / 65536 for value in row] for row in rows]
        packed = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        if packed not in self.data:
            self.data += packed
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": self.data.index(packed), "byteLength": len(packed)})
        return self.add("accessors", {
            "bufferView": view, "componentType": 5126, "count": len(rows),
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4"}[len(rows[0])],
            "min": [min(column) for column in zip(*rows)], "max": [max(column) for column in zip(*rows)]})

    def material(self, colour: Paint) -> int:
        material: dict[str, Any] = {
            "doubleSided": True,
            "pbrMetallicRoughness": {"baseColorFactor": [*colour.linear_rgb, 1], "metallicFactor": 0}}
        if not colour.is_lit:
            material["extensions"] = {"KHR_materials_unlit": {}}
            self.root["extensionsUsed"] = ["KHR_materials_unlit"]
        return self.add("materials", material)

    def mesh(self, faces: Sequence[Face]) -> int:
        corners: dict[Paint, list[Vector]] = {}
        for face in faces:
            corners.setdefault(face.paint, []).extend(face.corners)
        return self.add("meshes", {"primitives": [
            {"attributes": {"POSITION": self.accessor(places)}, "material": self.material(colour)}
            for colour, places in corners.items()]})

    def animate(self, node: int, path: str, keys: Sequence[tuple[float, Sequence[float]]]) -> None:
        """Each key is a time in seconds and a value."""
        clip = self.root.setdefault("animations", [{"samplers": [], "channels": []}])[0]
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": {"node": node, "path": path}})
        clip["samplers"].append({"input": self.accessor([[seconds] for seconds, _ in keys]),
                                 "output": self.accessor([value for _, value in keys])})

    def save(self, path: Path) -> None:
        text = json.dumps({**self.root, "buffers": [{"byteLength": len(self.data)}]}, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = b"".join(struct.pack("<I4s", len(body), kind) + body
                          for kind, body in ((b"JSON", text), (b"BIN", self.data)))
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
