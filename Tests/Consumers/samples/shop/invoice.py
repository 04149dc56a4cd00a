"""Totals for an invoice."""

from dataclasses import dataclass

TAX_RATE: float = 0.19


@dataclass
class Invoice:
    customer: str
    prices: list[float]

    def total(self, discount: float = 0) -> float:
        net = sum(self.prices) * (1 - discount)  # before tax
        return round(net * (1 + TAX_RATE), 2)

    def title(self) -> str:
        return f"Invoice for {self.customer}\n"
