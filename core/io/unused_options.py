"""Refusing an option that nothing in the files gave a use, since its user expects something else of them."""

from spanloom.core.formats import FORMATS
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import Report
from spanloom.core.messages import UserError

_FLAGS = {
    "format": "--format",
    "encoding": "--encoding",
    "text_columns": "--text-column",
    "label_columns": "--label-column",
    "tag_names": "--tag-names",
    "unit": "--unit",
    "offsets": "--offsets",
    "ends": "--ends",
    "xpos": "--xpos",
    "suggest": "--suggestions",
    "labels": "--map",
}


def check_options(options: ReadOptions, report: Report) -> None:
    usable = {option for name in report.formats for option in FORMATS[name].options}
    usable |= {"xpos"} if "tag_names" in usable else set()  # rows of tokens may have that column too
    usable |= {"format", "encoding"} if report.formats else set()
    usable |= {"suggest", "labels"} if report.labels else set()
    for field, flag in _FLAGS.items():
        if getattr(options, field) and field not in usable:
            raise UserError("{option} does not apply to these files. Leave it out.", option=flag)
    for name in options.labels.keys() - report.labels:
        raise UserError(
            "There is no label “{name}” to --map. The files have: {names}.",
            name=name,
            names=", ".join(sorted(report.labels)),
        )
    if options.label_columns and not report.label_columns:
        raise UserError(
            "--label-column names no column with labels: {names}.", names=", ".join(options.label_columns)
        )
