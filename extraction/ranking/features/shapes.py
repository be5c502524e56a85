"""The features of a candidate that cost little: its size against the title's count, its numbering and its spread."""

from itertools import pairwise
from math import log, log1p
from statistics import median_high

from extraction.candidates import LAYOUTS, Candidate, Survey
from extraction.clock import check_time
from extraction.markup import Line, regions, step_shares

NEAR = 0.15
MOSTLY = 0.6
FEWEST_UNCOUNTED = 5  # fewer items make a list only if the title counts them
SOURCES = {layout: f"from_{layout}" for layout in LAYOUTS}


def shape_features(survey: Survey, candidate: Candidate) -> dict[str, float]:
    check_time()
    entries = candidate.entries
    lines = [entry.line for entry in entries]
    texts = [entry.text for entry in entries]
    middle = lines[len(lines) // 2]
    sections = len({line.section for line in lines})
    return {
        **{name: layout in candidate.found_by for layout, name in SOURCES.items()},
        **_count(survey, candidate),
        **_spread(survey, lines),
        "proposals": candidate.proposals,
        "distinct": len(set(texts)) / len(texts),
        "length": sum(map(len, texts)) / len(texts),
        "sections": sections,
        "sections_per_entry": sections / len(lines),
        "middle_level": middle.block.level,
        "middle_linked": middle.link is not None,
        "middle_furniture": bool(middle.block.regions & regions.FURNITURE),
        "middle_caption": bool(middle.block.regions & regions.CAPTION),
        "middle_product": bool(middle.block.regions & regions.PRODUCT),
        "middle_before_heading": middle.offset < survey.heading_offset,
    }


def _count(survey: Survey, candidate: Candidate) -> dict[str, float]:
    size = len(candidate.entries)
    k = min(survey.subject.counts, key=lambda count: abs(count - size), default=None)
    numbers = candidate.numbers
    stated = [number for number in numbers if number is not None]
    up, down = step_shares(numbers) if stated else (0.0, 0.0)
    return {
        "size": size,
        "k_exact": k == size,
        "size_in_title": size in survey.title_numbers,
        "unnumbered_strays": size - len(stated) if max(up, down) > MOSTLY else 0,
        "numbers_out_of_step": (1 - max(up, down)) * (size - 1) if max(up, down) > MOSTLY else 0,
        "k_near": k is not None and abs(log(size / k)) < NEAR,
        "k_short": max(0, log(k / size)) if k else 0,
        "k_over": max(0, log(size / k)) if k else 0,
        "k_missed": k is not None and k != size,
        "too_few": not k and size < FEWEST_UNCOUNTED,
        "numbers_missing": 1 - len(set(stated)) / (max(stated) - min(stated) + 1) if max(up, down) > 0.4 else 0,
        "k_is_top_number": bool(stated) and max(stated) in survey.subject.counts,
        "counts_in_steps": max(up, down),
        "counts_down": down,
        "counts_from_one": 1 in (numbers[0], numbers[-1]),
        "counts_whole": bool(stated) and max(stated) == size == len(stated),
        "restarts": stated.count(1),
    }


def _spread(survey: Survey, lines: list[Line]) -> dict[str, float]:
    outline = survey.outline
    gaps = [abs(after.offset - before.offset) for before, after in pairwise(lines)]
    usual = median_high(gaps) or 1
    first, last = lines[0], lines[-1]
    covered = sum([gap if gap < 3 * usual else 3 * usual for gap in gaps]) + usual
    return {
        "share_of_page": min(1.0, covered / (outline.size or 1)),
        "share_of_content": min(1.5, covered / (survey.content_size or 1)),
        "starts_at": first.offset / (outline.size or 1),
        "text_before": log1p(max(0, first.offset - survey.heading_offset)),
        "ends_at": last.offset / (outline.size or 1),
        "gap": log(usual),
        "gap_lines": (last.index - first.index) / len(gaps),
        "widest_gap": max(gaps) / usual,
        "narrowest_gap": min(gaps) / usual,
        "uneven_gaps": sum(not usual / 2 <= gap <= usual * 2 for gap in gaps) / len(gaps),
        "pictured": sum(after.pictures > before.pictures for before, after in pairwise(lines)) / len(gaps),
    }
