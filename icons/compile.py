#!/usr/bin/env python3
"""Turns the SVG icons into the C tables of editor/draw/icon.h, so that a launch parses nothing.

Usage: compile.py OUT.c FOLDER/NAME.svg...

An icon is a 64x64 SVG that holds only <path> elements, with #rrggbb colours and the absolute
commands M, L, Q, C and Z. Anything else is refused.
"""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

PATH_TAG = "{http://www.w3.org/2000/svg}path"
ATTRIBUTES = {"d", "fill", "fill-opacity", "stroke", "stroke-width"}
ARGUMENTS = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}


@dataclass
class Tables:
    steps: str = ""
    numbers: list[float] = field(default_factory=list)
    shapes: list[str] = field(default_factory=list)
    icons: list[str] = field(default_factory=list)


def colour(text: str, opacity: str = "1") -> str:
    if text == "none":
        return "0"
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise ValueError(f"write the colour {text} as #rrggbb")
    return f"0x{round(float(opacity) * 255):02x}{text[1:]}"


def add_outline(tables: Tables, data: str) -> None:
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(word) for word in text.replace(",", " ").split()]
        if ARGUMENTS.get(command) != len(numbers):
            raise ValueError(f"write {command}{text} with M, L, Q, C or Z, one letter a step")
        if command == "Q":
            start, control, end = tables.numbers[-2:], numbers[:2], numbers[2:]
            numbers = [(a + 2 * b) / 3 for a, b in zip(start + end, control + control)] + end
        tables.steps += command.replace("Q", "C")
        tables.numbers += numbers
    tables.steps += "."


def add_icon(tables: Tables, path: Path) -> None:
    first_shape, first_number = len(tables.shapes), len(tables.numbers)
    for element in ElementTree.parse(path).getroot():
        if element.tag != PATH_TAG or not set(element.attrib) <= ATTRIBUTES:
            raise ValueError(f"use only <path>, with {', '.join(sorted(ATTRIBUTES))}")
        fill = colour(element.get("fill", "#000000"), element.get("fill-opacity", "1"))
        stroke = colour(element.get("stroke", "none"))
        width = float(element.get("stroke-width", "1"))
        tables.shapes.append(
            f"{{ {fill}, {stroke}, {width}f, {len(tables.steps)}, {len(tables.numbers)} }}"
        )
        add_outline(tables, element.get("d", ""))
    xs, ys = tables.numbers[first_number::2], tables.numbers[first_number + 1 :: 2]
    bounds = ", ".join(f"{edge:.2f}f" for edge in (min(xs), min(ys), max(xs), max(ys)))
    count = len(tables.shapes) - first_shape
    tables.icons.append(f'{{ "{icon_name(path)}", {first_shape}, {count}, {bounds} }}')


def icon_name(path: Path) -> str:
    return f"{path.parent.name}/{path.stem}"


def main(out: str, *sources: str) -> None:
    tables = Tables()
    for path in sorted(map(Path, sources), key=icon_name):
        try:
            add_icon(tables, path)
        except (ValueError, ElementTree.ParseError) as error:
            sys.exit(f"{path}: {error}")
    hundredths = ",".join(str(round(number * 100)) for number in tables.numbers)
    Path(out).write_text(
        '#include "editor/draw/icon.h"\n'
        f'const char sol_icon_steps[] = "{tables.steps}";\n'
        f"const gint16 sol_icon_numbers[] = {{ {hundredths} }};\n"
        f"const SolIconShape sol_icon_shapes[] = {{ {', '.join(tables.shapes)} }};\n"
        f"const SolIcon sol_icons[] = {{ {', '.join(tables.icons)} }};\n"
        f"const guint sol_n_icons = {len(tables.icons)};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
