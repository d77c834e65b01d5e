#!/usr/bin/env python3
"""Writes the levels of the samples: two maps, a glTF house and three OBJ grounds. Units are metres, y is up."""

import base64
import json
import math
import struct
import zlib
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "samples"


class Model:
    """Named parts, each a list of convex faces that run anticlockwise seen from outside."""

    def __init__(self):
        self.parts = {}

    def add(self, part, *faces):
        self.parts.setdefault(part, []).extend([tuple(round(v, 3) + 0.0 for v in p) for p in f] for f in faces)

    def prism(self, part, outline, low, high):
        """Stands on an outline of (x, z)."""
        below, above = ([(x, y, z) for x, z in outline] for y in (low, high))
        sides = ([below[i - 1], below[i], above[i], above[i - 1]] for i in range(len(outline)))
        self.add(part, below[::-1], above, *sides)

    def roof(self, part, outline, low, rise):
        """Comes to a point. A steep one cannot be walked on."""
        x, z = (sum(axis) / len(outline) for axis in zip(*outline))
        eaves = [(x, low, z) for x, z in outline]
        self.add(part, *([eaves[i - 1], eaves[i], (x, low + rise, z)] for i in range(len(eaves))))

    def box(self, part, x0, z0, x1, z1, low, high):
        self.prism(part, [(x0, z0), (x0, z1), (x1, z1), (x1, z0)], low, high)

    def column(self, part, x, z, radius, high, peak, sides=12):
        """In drums too low to stand in, so that a wide one has no room inside."""
        turns = (-2 * math.pi * i / sides for i in range(sides))
        outline = [(x + radius * math.cos(a), z + radius * math.sin(a)) for a in turns]
        drums = math.ceil(high / 1.5)
        for i in range(drums):
            self.prism(part, outline, high * i / drums, high * (i + 1) / drums)
        self.roof(part, outline, high, peak)

    def wall(self, part, start, end, low, high, doors=(), thick=0.3):
        """Along x or z. Each door is given by its middle, and is 2 m wide and 2.4 m high."""
        along = 0 if start[1] == end[1] else 1
        side, half = start[1 - along], thick / 2

        def piece(a, b, bottom):
            corners = (a, side - half, b, side + half) if along == 0 else (side - half, a, side + half, b)
            self.box(part, *corners, bottom, high)

        stops = [start[along] - half, *(d + k for d in doors for k in (-1, 1)), end[along] + half]
        for a, b in zip(stops[::2], stops[1::2]):
            piece(a, b, low)
        for door in doors if high > low + 2.4 else ():
            piece(door - 1, door + 1, low + 2.4)

    def enclose(self, part, x0, z0, x1, z1, low, high, thick=0.3):
        for start, end in ((x0, z0), (x1, z0)), ((x0, z1), (x1, z1)), ((x0, z0), (x0, z1)), ((x1, z0), (x1, z1)):
            self.wall(part, start, end, low, high, thick=thick)

    def write_obj(self, path):
        lines, numbers = ["# Written by scripts/make_sample_levels.py"], {}
        for part, faces in self.parts.items():
            lines.append(f"o {part}")
            for point in (p for face in faces for p in face):
                if point not in numbers:
                    numbers[point] = len(numbers) + 1
                    lines.append("v {:g} {:g} {:g}".format(*point))
            lines += ["f " + " ".join(str(numbers[p]) for p in face) for face in faces]
        path.write_text("\n".join(lines) + "\n")

    def write_gltf(self, path, marks):
        data, nodes, meshes, accessors, views = b"", [], [], [], []
        for part, faces in self.parts.items():
            points = sorted({p for face in faces for p in face})
            indices = [points.index(p) for f in faces for i in range(2, len(f)) for p in (f[0], f[i - 1], f[i])]
            positions = struct.pack(f"<{3 * len(points)}f", *(v for p in points for v in p))
            for blob, target in (positions, 34962), (struct.pack(f"<{len(indices)}H", *indices), 34963):
                views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(blob), "target": target})
                data += blob + bytes(-len(blob) % 4)
            axes, first = list(zip(*struct.iter_unpack("<3f", positions))), len(accessors)
            bounds = {"min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
            corners = {"bufferView": first, "componentType": 5126, "count": len(points), "type": "VEC3"}
            accessors.append(corners | bounds)
            accessors.append({"bufferView": first + 1, "componentType": 5123, "count": len(indices), "type": "SCALAR"})
            nodes.append({"name": part, "mesh": len(meshes)})
            meshes.append({"name": part, "primitives": [{"attributes": {"POSITION": first}, "indices": first + 1}]})
        nodes += [{"name": name, "translation": at} for name, at in marks.items()]
        uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
        lists = {"scenes": [{"nodes": list(range(len(nodes)))}], "nodes": nodes, "meshes": meshes}
        lists |= {"accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(data), "uri": uri}]}
        rows = [f'"{key}": [\n  ' + ",\n  ".join(map(json.dumps, items)) + "\n]" for key, items in lists.items()]
        head = '"asset": {"version": "2.0", "generator": "scripts/make_sample_levels.py"},\n"scene": 0'
        path.write_text("{\n" + ",\n".join([head, *rows]) + "\n}\n")


def mansion():
    house, upstairs = Model(), 3.2
    house.box("ground floor", 0, 0, 24, 16, -0.2, 0)
    for slab in (0, 0, 10.75, 16), (13.25, 0, 24, 16), (10.75, 0, 13.25, 3), (10.75, 9, 13.25, 16):
        house.box("upper floor", *slab, upstairs - 0.2, upstairs)
    for step in range(16):
        house.box("stairs", 10.75, 3, 13.25, 9 - 0.375 * step, 0.2 * step, 0.2 * step + 0.2)
    for start, end in ((10.7, 3), (10.7, 9.05)), ((13.3, 3), (13.3, 9.05)), ((10.7, 9.05), (13.3, 9.05)):
        house.wall("banisters", start, end, upstairs, upstairs + 1, thick=0.1)
    house.enclose("outer walls", 0, 0, 24, 16, 0, 2 * upstairs)
    for low in 0, upstairs:
        for x in 8, 16:
            house.wall("inner walls", (x, 0), (x, 16), low, low + 3, doors=(2, 12))
        house.wall("inner walls", (0, 8), (8, 8), low, low + 3, doors=(4,))
        house.wall("inner walls", (16, 8), (24, 8), low, low + 3, doors=(20,))
    house.box("bookcase", 2, 3.7, 6, 4.3, 0, 2.2)
    house.box("dining table", 2.5, 11.6, 5.5, 12.4, 0, 0.9)
    house.box("counter", 18.5, 3.6, 21.5, 4.4, 0, 1)
    house.column("plinth", 20, 12.5, 0.4, 2, 0.6)
    house.box("bed", 0.15, 3, 2.2, 3.9, upstairs, upstairs + 0.7)
    house.box("desk", 19, 3.6, 21.5, 4.4, upstairs, upstairs + 0.9)
    house.box("wardrobe", 3, 12, 5, 12.7, upstairs, upstairs + 2.2)
    house.box("crates", 19.6, 11, 20.4, 13.5, upstairs, upstairs + 1.1)
    marks = {
        "entrance": [12, 0, 14.5], "hall": [12, 0, 11], "library": [4, 0, 2], "dining_room": [4, 0, 14],
        "kitchen": [20, 0, 2], "gallery": [22, 0, 10], "landing": [12, upstairs, 1.5], "balcony": [12, upstairs, 13],
        "bedroom": [5, upstairs, 4], "nursery": [4, upstairs, 10], "study": [20, upstairs, 6],
        "attic": [22, upstairs, 12], "statue": [20, 1.5, 11.9], "painting": [0.3, 1.6, 12], "clock": [15.7, 1.6, 14.5],
    }  # fmt: skip
    house.write_gltf(SAMPLES / "mansion/mansion.gltf", marks)


def farm():
    land = Model()
    land.add("ground", [(0, 0, 0), (0, 0, 30), (40, 0, 30), (40, 0, 0)])
    land.enclose("fence", 0, 0, 40, 30, 0, 1, thick=0.2)
    land.wall("barn", (4, 3), (14, 3), 0, 3.5)
    land.wall("barn", (4, 3), (4, 10), 0, 3.5)
    land.wall("barn", (4, 10), (14, 10), 0, 3.5, doors=(9,))
    land.wall("barn", (14, 3), (14, 10), 0, 3.5, doors=(6.5,))
    land.roof("barn", [(3.7, 2.7), (3.7, 10.3), (14.3, 10.3), (14.3, 2.7)], 3.5, 6)
    land.column("silo", 19, 5, 2, 8, 2.4, sides=16)
    land.wall("paddock", (26, 18), (40, 18), 0, 1, doors=(33,), thick=0.2)
    land.wall("paddock", (26, 18), (26, 30), 0, 1, doors=(24,), thick=0.2)
    land.box("stall", 6, 22.6, 10, 23.4, 0, 1)
    land.wall("stall", (6, 26), (10, 26), 0, 2.4, thick=0.2)
    for x, z in (29, 8), (33, 11), (18, 21):
        land.column("haystacks", x, z, 1, 2, 1.2, sides=8)
    land.write_obj(SAMPLES / "aliens/farm.obj")


def depot():
    model = Model()
    model.add("floor", [(0, 0, 0), (0, 0, 32), (52, 0, 32), (52, 0, 0)])
    model.enclose("walls", 0, 0, 52, 32, 0, 3)
    model.wall("walls", (16, 0), (16, 32), 0, 3, doors=[18])
    model.wall("walls", (23, 7), (43, 7), 0, 3)
    for x, z in (24, 13), (23, 23), (29, 19), (30, 27), (32, 12), (44, 24), (47, 13):
        model.box("crates", x - 0.6, z - 1.3, x + 0.6, z + 1.3, 0, 1.4)
        model.box("crates", x - 0.6, z - 1.3, x + 0.6, z + 1.3, 1.4, 2.2)
        model.roof("crates", [(x - 0.6, z - 1.3), (x - 0.6, z + 1.3), (x + 0.6, z + 1.3), (x + 0.6, z - 1.3)], 2.2, 1.4)
    model.write_obj(SAMPLES / "fireteam/depot.obj")


def town():
    """Houses round a square, on a grid of 4 m."""
    rows = [(3, 2, 3, 2), (10, 2, 4, 2), (18, 2, 3, 2), (3, 14, 3, 2), (10, 14, 4, 2), (18, 14, 3, 2)]
    houses = [*rows, (2, 7, 3, 4), (19, 7, 3, 4), *((x, y, 2, 2) for x in (7, 15) for y in (6, 10))]
    walls = {(x + i, y + j) for x, y, wide, deep in houses for i in range(wide) for j in range(deep)}
    lines = ["".join("@" if (x // 4, y // 4) in walls else "." for x in range(96)) for y in range(72)]
    (SAMPLES / "siege/town.map").write_text("\n".join(["type octile", "height 72", "width 96", "map", *lines, ""]))


def arena():
    pit = Model()
    pit.add("floor", [(0, 0, 0), (0, 0, 40), (40, 0, 40), (40, 0, 0)])
    pit.enclose("walls", 0, 0, 40, 40, 0, 3)
    for x, z in (10, 10), (30, 10), (10, 30), (30, 30), (20, 6), (20, 34), (6, 20), (34, 20):
        pit.column("pillars", x, z, 1, 4, 1.2)
    pit.write_obj(SAMPLES / "arena/arena.obj")


OVERWORLD = """\
TTTTTTTTTTTTTTTT~~TTT^^^^^^^^^^^
TT....TTT.......~~...^^^^^___^^^
T...............~~....^^^^___^^^
T..HHH..HHH.....~~.....^^^^_^^^^
T..HHH..HHH....~~~.......^^_^^^^
T...-....-.....~~..........-..^^
T...-....-.....~~..........-...^
T...-----------==-----------...T
T......-.......==..............T
T......-.......~~.....T........T
T..T...-.......~~...........T..T
T......-.......~~~.............T
T......-...T....~~.............T
TT.....-........~~....T........T
T......---------==.............T
T..~~...........==.........TT..T
T.~~~~..........~~.........TT..T
T..~~~....TT....~~~...........TT
TT.......TTTT....~~~....T....TTT
TTTTTTTTTTTTTTTTT~~~TTTTTTTTTTTT""".split()
# Grass, road, water, bridge, cave floor, tree, rock, house.
COLOURS = dict(zip(".-~=_T^H", "7cb85c d2b980 4a90d0 9c7040 5c5450 2c6c3c 8c8888 b85440".split()))


def write_tileset_image(path):
    colours = [bytes.fromhex(colour) for colour in (*COLOURS.values(), "e02020", "20d0e0")]
    row = b"\0" + b"".join(colour * 16 for colour in colours)
    header = struct.pack(">IIBBBBB", 16 * len(colours), 16, 8, 2, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(row * 16), b"IEND"
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


def overworld():
    def layer(number, name, gids, extra=""):
        rows = ",\n".join(",".join(str(gids.get(cell, 0)) for cell in row) for row in OVERWORLD)
        head = f'<layer id="{number}" name="{name}" width="32" height="20"{extra}>'
        return f' {head}\n  <data encoding="csv">\n{rows}\n</data>\n </layer>'

    places = {"start": (7.5, 9.5), "village": (7, 6), "bridge": (16, 8)}
    places |= {"meadow": (25.5, 12), "cave": (27.5, 2), "pond": (7.5, 16.5)}
    objects = "\n".join(
        f'  <object id="{number}" name="{name}" x="{16 * x:g}" y="{16 * y:g}">\n   <point/>\n  </object>'
        for number, (name, (x, y)) in enumerate(places.items(), 1)
    )
    (SAMPLES / "overworld/overworld.tmx").write_text(f"""\
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="32" height="20" tilewidth="16" \
tileheight="16" infinite="0" nextlayerid="4" nextobjectid="{len(places) + 1}">
 <tileset firstgid="1" name="overworld" tilewidth="16" tileheight="16" tilecount="10" columns="10">
  <image source="tiles.png" width="160" height="16"/>
  <tile id="9" type="gap"/>
 </tileset>
{layer(1, "Ground", {cell: gid for gid, cell in enumerate(COLOURS, 1)})}
{layer(2, "Collision", {"T": 9, "^": 9, "H": 9, "~": 10}, ' visible="0" opacity="0.5"')}
 <objectgroup id="3" name="Places">
{objects}
 </objectgroup>
</map>
""")
    write_tileset_image(SAMPLES / "overworld/tiles.png")


if __name__ == "__main__":
    for write in mansion, farm, depot, town, arena, overworld:
        write()
