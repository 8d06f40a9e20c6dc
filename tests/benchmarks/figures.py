"""One measured ratio, as a row of a Markdown table."""

from typing import NamedTuple

_ROW = "| {:<44} | {:>9} | {:>9} | {:>14} | {:>16} | {:<6} |"
HEADING = "\n".join(
    [
        _ROW.format("What", "Baseline", "Ours", "Ratio", "Target", "Result"),
        _ROW.format(*("-" * width for width in (44, 9, 9, 14, 16, 6))),
    ]
)


class Figure(NamedTuple):
    """The target is `most` times the baseline, or `faster` times quicker than it; some have none."""

    what: str
    baseline: float
    ours: float
    most: float | None = None
    faster: float | None = None
    unit: str = "s"

    def __str__(self):
        if self.faster:
            ratio = self.baseline / self.ours
            ratios, met = (f"{ratio:.1f}× faster", f"at least {self.faster:,}×"), ratio >= self.faster
        else:
            ratio = self.ours / self.baseline
            shown = f"{ratio:.2f}×" if ratio < 100 else f"{ratio:,.0f}×"
            ratios, met = (shown, f"at most {self.most or 0:,}×"), ratio <= (self.most or 0)
        amounts = self._amount(self.baseline), self._amount(self.ours)
        if not (self.most or self.faster):
            return _ROW.format(self.what, *amounts, ratios[0], "none", "")
        return _ROW.format(self.what, *amounts, *ratios, "met" if met else "missed")

    def _amount(self, amount):
        if self.unit != "s":
            return f"{amount:.0f} {self.unit}"
        return f"{amount * 1e6:.1f} µs" if amount < 1e-4 else f"{amount * 1e3:.1f} ms"
