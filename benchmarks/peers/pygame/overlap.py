"""overlap.py A.png B.png OFFSETS SECONDS: prints nanoseconds for one Mask.overlap, then the number of hits."""
import os
import sys
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame


def main(first, second, offsets_file, seconds):
    a = pygame.mask.from_surface(pygame.image.load(first), 127)
    b = pygame.mask.from_surface(pygame.image.load(second), 127)
    with open(offsets_file, encoding="ascii") as lines:
        offsets = [tuple(map(int, line.split())) for line in lines]
    overlap = a.overlap
    best = float("inf")
    deadline = time.perf_counter() + float(seconds)
    while time.perf_counter() < deadline:
        hits = 0
        start = time.perf_counter_ns()
        for offset in offsets:
            if overlap(b, offset):
                hits += 1
        best = min(best, time.perf_counter_ns() - start)
    print(best / len(offsets), hits)


main(*sys.argv[1:])
