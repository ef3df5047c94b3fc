#!/usr/bin/env python3
"""Writes tune.ym, the film's music, beside this script or to the file named.

It is in D minor, at 125 beats a minute. Four bars of dusk lead to a loop of twenty: the flight (A), the valley opening
out (B), and a bridge. Channel A has the chords, B the melody, and C the bass and drums.
"""

import math
import struct
import sys
from dataclasses import dataclass, replace
from pathlib import Path

CLOCK_HZ = 1_000_000
A4_HZ = 436  # high notes have few periods to choose from, and this puts all of the melody's within 10 cents
STEPS_PER_SECOND = 50
ROW_STEPS = 6  # a row is a sixteenth note
BAR_ROWS = 16
BAR_STEPS = BAR_ROWS * ROW_STEPS


@dataclass(frozen=True)
class Sound:
    """What a channel does for one step. A period of 0 turns that source off."""

    volume: int = 0
    tone: int = 0
    noise: int = 0


@dataclass(frozen=True)
class Section:
    """Bars of a chord and a melody. The other parts play the same figure in each, a character to a row."""

    bars: list[tuple[str, str]]
    figure: str  # which of the chord's notes, or * for all of them in a shimmer
    bass: str  # r is the root, o its octave and f its fifth
    drums: str  # k is the kick, s the snare, h the hi-hat and t the tom
    last_drums: str


# The bass note, and then the chord's notes from the lowest.
CHORDS = {
    "Dm": "D2 D4 F4 A4 D5",
    "Dm9": "D2 D4 F4 A4 E5",
    "Bb": "Bb1 D4 F4 Bb4 D5",
    "Bb7": "Bb1 D4 F4 A4 D5",
    "F": "F2 C4 F4 A4 C5",
    "C": "C2 C4 E4 G4 C5",
    "C/E": "E2 C4 E4 G4 C5",
    "Gm": "G1 D4 G4 Bb4 D5",
    "Am": "A1 C4 E4 A4 C5",
    "Asus": "A1 D4 E4 A4 D5",
    "A": "A1 C#4 E4 A4 C#5",
}

# A melody's note is its name and its rows. One that starts with ~ glides from the last, and - is a rest.
DUSK = Section(
    bars=[
        ("Dm9", "-:16"),
        ("Bb7", "-:8 A5:2 F5:2 D5:2 -:2"),
        ("Gm", "-:8 Bb5:2 G5:2 D5:2 -:2"),
        ("Asus", "E5:8 -:4 A4:2 C5:2"),
    ],
    figure="1.2.3.4.3.2.3.4.",
    bass="r.......r.....o.",
    drums="................",
    last_drums="....h...h.h.s.ss",
)
FLIGHT = Section(
    bars=[
        ("Dm", "D5:6 E5:2 F5:3 E5:3 D5:2"),
        ("Bb7", "~A5:8 -:2 G5:2 F5:2 G5:2"),
        ("F", "A5:3 F5:3 C5:4 -:2 F5:2 G5:2"),
        ("C", "E5:8 -:4 A4:2 C5:2"),
        ("Dm", "D5:6 E5:2 F5:3 G5:3 A5:2"),
        ("Bb", "~D6:6 C6:2 Bb5:3 A5:3 F5:2"),
        ("Gm", "G5:3 A5:3 Bb5:2 A5:3 G5:3 D5:2"),
        ("A", "E5:8 -:2 E5:2 F5:2 G5:2"),
    ],
    figure="1234132412341324",
    bass=".ro..r.o.r.o.rof",
    drums="k.h.s.h.k.k.s.h.",
    last_drums="k.h.s.h.k.s.sstt",
)
VALLEY = Section(
    bars=[
        ("Bb", "F5:3 Bb5:3 ~D6:6 C6:2 Bb5:2"),
        ("C", "C6:6 G5:2 E5:3 G5:3 Bb5:2"),
        ("F", "A5:3 C6:3 ~F6:6 E6:2 C6:2"),
        ("Dm", "D6:8 -:2 A5:2 Bb5:2 C6:2"),
        ("Gm", "D6:3 Bb5:3 G5:4 A5:2 Bb5:2 D6:2"),
        ("C/E", "~E6:3 C6:3 G5:4 C6:2 D6:2 E6:2"),
        ("Bb7", "F6:6 E6:2 D6:3 A5:3 D6:2"),
        ("A", "~E6:4 D6:2 C#6:6 -:4"),
    ],
    figure="*..*..*.*..*..*.",
    bass=".rorr.or.ror.rof",
    drums="k.h.s.hhk.h.s.hk",
    last_drums="k.h.s.hks.sstttt",
)
BRIDGE = Section(
    bars=[
        ("Dm9", "D6:4 -:4 A5:2 F5:2 E5:2 -:2"),
        ("Bb7", "F5:4 -:4 A5:2 F5:2 D5:2 -:2"),
        ("Gm", "D5:4 -:4 Bb5:2 G5:2 D5:2 -:2"),
        ("Am", "E5:8 -:4 A4:2 C5:2"),
    ],
    figure="1.2.3.4.3.2.3.4.",
    bass="r.....r...r...o.",
    drums="k...h...s...h...",
    last_drums="k...h.k.s.h.s.ss",
)
INTRO = [DUSK]
LOOP = [FLIGHT, VALLEY, BRIDGE]

# A drum takes the bass's channel for these few steps.
DRUMS = {
    "k": [Sound(15, 400, 6), Sound(15, 700), Sound(14, 1050), Sound(12, 1450)],
    "s": [Sound(15, 270, 4), Sound(14, 350, 7), Sound(12, 0, 5), Sound(10, 0, 3), Sound(8, 0, 3)],
    "t": [Sound(14, 330, 9), Sound(14, 390), Sound(13, 460), Sound(12, 540), Sound(10, 630)],
    "h": [Sound(10, 0, 1)],
}

# Volumes from a note's first step. The last is held.
LEAD_VOLUMES = [13, 14, 14, 14] + [13] * 14 + [12] * 18 + [11]
BASS_VOLUMES = [14, 14, 13, 13, 12, 12] + [11] * 10 + [10] * 12 + [9]
PLUCK_VOLUMES = [12, 12, 11, 11, 10, 10, 9, 9, 8, 8, 7]
SHIMMER_VOLUMES = [13, 13, 13, 12, 12, 12, 11, 11, 11, 10, 10, 10, 9, 9, 9, 8]
ECHO_STEPS = 3 * ROW_STEPS
ECHO_DROP = 4


def pitch(name: str) -> int:
    """In semitones from A4."""
    accidental = name[1:].count("#") - name[1:].count("b")
    return "C.D.EF.G.A.B".index(name[0]) + accidental + 12 * (int(name[-1]) - 4) - 9


def period(semitones: float) -> int:
    return round(CLOCK_HZ / (16 * A4_HZ * math.pow(2, semitones / 12)))


def volume_at(volumes: list[int], age: int) -> int:
    return volumes[min(age, len(volumes) - 1)]


def sounding(figure: str, step: int) -> tuple[str, int]:
    """The figure's last mark at this step of the bar, and its age in steps. It is "." before the first."""
    row = max((row for row in range(step // ROW_STEPS + 1) if figure[row] != "."), default=0)
    return figure[row], step - row * ROW_STEPS


def chord_sound(notes: list[int], figure: str, step: int) -> Sound:
    mark, age = sounding(figure, step)
    if mark == "*":
        return Sound(volume_at(SHIMMER_VOLUMES, age), period(notes[1 + age % 3]))
    # A first step an octave up gives the pluck its edge.
    return Sound(volume_at(PLUCK_VOLUMES, age), period(notes[int(mark)] + (12 if age == 0 else 0)))


def rhythm_sound(root: int, bass: str, drums: str, step: int) -> Sound:
    drum, drum_age = sounding(drums, step)
    if drum_age < len(DRUMS.get(drum, [])):
        return DRUMS[drum][drum_age]
    mark, age = sounding(bass, step)
    return Sound(volume_at(BASS_VOLUMES, age), period(root + {".": 0, "r": 0, "f": 7, "o": 12}[mark]))


def lead_sound(note: int, glide_from: int, age: int) -> Sound:
    glide = (glide_from - note) * max(0, 1 - age / 4)
    vibrato = 0.3 * min(1, max(0, age - 10) / 12) * math.sin(2 * math.pi * age / 8)
    return Sound(volume_at(LEAD_VOLUMES, age), period(note + glide + vibrato))


def echo(heard: list[Sound]) -> Sound:
    earlier = heard[-ECHO_STEPS] if len(heard) >= ECHO_STEPS else Sound()
    return replace(earlier, volume=earlier.volume - ECHO_DROP) if earlier.volume > ECHO_DROP else Sound()


def melody(bars: list[str]) -> list[Sound]:
    """The rests are filled with its echo, and the echo's."""
    sounds: list[Sound] = []
    last = 0
    for bar in bars:
        notes = [(word.split(":")[0], int(word.split(":")[1])) for word in bar.split()]
        if sum(rows for _, rows in notes) != BAR_ROWS:
            raise ValueError(f"this bar is not {BAR_ROWS} rows long: {bar}")
        for name, rows in notes:
            note = last if name == "-" else pitch(name.lstrip("~"))
            for age in range(rows * ROW_STEPS):
                sounds.append(echo(sounds) if name == "-" else lead_sound(note, last if name[0] == "~" else note, age))
            last = note
    return sounds


def accompaniment(section: Section) -> list[tuple[Sound, Sound]]:
    sounds = []
    for number, (chord, _) in enumerate(section.bars, 1):
        notes = [pitch(name) for name in CHORDS[chord].split()]
        drums = section.last_drums if number == len(section.bars) else section.drums
        for step in range(BAR_STEPS):
            sounds.append((chord_sound(notes, section.figure, step), rhythm_sound(notes[0], section.bass, drums, step)))
    return sounds


def registers(channels: tuple[Sound, Sound, Sound], before: bytes) -> bytes:
    """R0 to R15. The period of a source that is off stays as it was."""
    values = bytearray(before)
    values[7] = 0x3f
    values[13] = 0xff  # the envelope is left alone
    for channel, sound in enumerate(channels):
        if sound.tone:
            struct.pack_into("<H", values, 2 * channel, sound.tone)
            values[7] &= ~(1 << channel)
        if sound.noise:
            values[6] = sound.noise
            values[7] &= ~(8 << channel)
        values[8 + channel] = sound.volume
    return bytes(values)


def ym_file(steps: list[bytes], loop_step: int) -> bytes:
    interleaved = 1
    header = struct.pack(">IIHIHIH", len(steps), interleaved, 0, CLOCK_HZ, STEPS_PER_SECOND, loop_step, 0)
    texts = b"Valley at Dusk\0tribeam\0Written by make_tune.py\0"
    columns = b"".join(bytes(column) for column in zip(*steps))
    return b"YM5!LeOnArD!" + header + texts + columns + b"End!"


def main() -> None:
    sections = INTRO + LOOP
    lead = melody([bar for section in sections for _, bar in section.bars])
    backing = [pair for section in sections for pair in accompaniment(section)]
    steps: list[bytes] = []
    for tune, (chord, rhythm) in zip(lead, backing):
        steps.append(registers((chord, tune, rhythm), steps[-1] if steps else bytes(16)))
    loop_step = BAR_STEPS * sum(len(section.bars) for section in INTRO)
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("tune.ym")
    path.write_bytes(ym_file(steps, loop_step))


if __name__ == "__main__":
    main()
